package dev.odbg.tools.process;

import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The components and types that a program has used, to find misspelled names in a filter. */
public final class KnownNames {
    private final List<String> components;
    private final List<String> types;

    public KnownNames(Status status) {
        this.components = status.firstColumn(Status.Row.COMPONENT);
        this.types = status.firstColumn(Status.Row.TYPE);
    }

    /** Returns a sentence for each entry that matches none of them. */
    public List<String> unmatched(Filter filter) {
        return filter.entries().stream()
                .filter(entry -> !entry.matches("", "")
                        && components.stream().noneMatch(component -> entry.matches(component, ""))
                        && types.stream().noneMatch(type -> entry.matches("", type)))
                .map(entry -> "'" + entry.name() + "' matches no component or type seen so far"
                        + nearest(entry.name())
                                .map(name -> "; the nearest is '" + name + "'")
                                .orElse(""))
                .toList();
    }

    private Optional<String> nearest(String name) {
        Stream<String> withParents = components.stream()
                .flatMap(component -> IntStream.rangeClosed(1, component.length())
                        .filter(end -> end == component.length() || component.charAt(end) == '.')
                        .mapToObj(end -> component.substring(0, end)));
        return Stream.concat(types.stream(), withParents)
                .distinct()
                .map(known -> Map.entry(known, distance(name.toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT))))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** Returns how many characters must be added, removed or replaced. */
    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
