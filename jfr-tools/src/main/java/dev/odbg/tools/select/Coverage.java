package dev.odbg.tools.select;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.StandardType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out whether a query asks for more than was recorded. */
public final class Coverage {
    /** Stands for every component and type that no filter names. */
    private static final String UNNAMED = "";

    private Coverage() {}

    /** Returns a sentence that says what the recording lacks, if it lacks anything. */
    public static Optional<String> shortfall(Selection asked, Collection<Selection> recorded, Selection held) {
        List<String> lacking = recorded.stream()
                .filter(had -> !covers(had, asked))
                .map(Selection::toString)
                .toList();
        if (lacking.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("this asks for more than was recorded (" + asked + "): "
                + (lacking.size() < recorded.size() ? "for part of the time " : "") + "the recording had only "
                + String.join("; ", lacking.subList(0, Math.min(lacking.size(), 3)))
                + (held.isEmpty() ? "" : ". " + onlyHeld(held)));
    }

    /** Returns a sentence that says which messages are there for some requests alone. */
    public static String onlyHeld(Selection held) {
        return "What " + held
                + " selects was only held, so it is there for the requests that failed, were slow or were dumped";
    }

    static boolean covers(Selection recorded, Selection asked) {
        Set<String> components = new HashSet<>(Set.of(UNNAMED));
        Set<String> types = new HashSet<>(components);
        Stream.concat(recorded.filters().stream(), asked.filters().stream())
                .flatMap(filter -> filter.entries().stream())
                .forEach(entry -> {
                    types.add(entry.name());
                    if (StandardType.named(entry.name()) == null) {
                        components.add(entry.name());
                    }
                });
        return (recorded.trace() || !asked.trace())
                && components.stream()
                        .allMatch(component -> coversInfo(recorded, asked, component)
                                && types.stream().allMatch(type -> coversLevels(recorded, asked, component, type)));
    }

    private static boolean coversInfo(Selection recorded, Selection asked, String component) {
        return IntStream.rangeClosed(0, InfoMask.FLAG_TYPES.size()).allMatch(bit -> {
            // The last turn stands for all the bits that have no name.
            int flags = bit < InfoMask.FLAG_TYPES.size() ? 1 << bit : -1 << bit;
            return (asked.infoMask() & flags & ~recorded.infoMask()) == 0
                    || recorded.threshold(component, InfoMask.typeOf(flags).typeName()) >= 1;
        });
    }

    /** Text behind a gate above the recorded real level is missing too. */
    private static boolean coversLevels(Selection recorded, Selection asked, String component, String type) {
        return asked.threshold(component, type) <= recorded.threshold(component, type)
                && asked.realLevel(component, type, 1) <= recorded.realLevel(component, type, 1);
    }
}
