package dev.odbg.tools.report;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.InfoMask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Says how to switch a statement off. */
final class Silence {
    private Silence() {}

    /**
     * @param inForce all that the program and the recordings asked for
     * @param takenAlong how many messages an entry would remove
     */
    static String of(Site site, Selection inForce, ToLongFunction<Filter.Entry> takenAlong) {
        String clearFlag = InfoMask.isNamedFlag(site.flags())
                ? "clear " + InfoMask.format(site.flags()) + " in LIBOMPTARGET_INFO"
                : "";
        if (!site.byFilter()) {
            return switch (site.kind()) {
                case INFO -> clearFlag;
                case CALL -> "OFFLOAD_TRACE=0";
                default ->
                    new Form(site.kind(), site.flags(), 0).isFromLogger() ? "-" + Section.shown(site.component()) : "";
            };
        }
        boolean masked = site.kind() == Form.Kind.INFO && (inForce.infoMask() & site.flags()) != 0;
        boolean onlyInScopes = !inForce.isEmpty() && inForce.threshold(site.component(), site.type()) < site.level();
        return Stream.of(site.type(), site.component())
                .map(name -> new Filter.Entry(name, site.level(), true))
                .filter(Silence::canBeTyped)
                .min(Comparator.comparingLong(takenAlong))
                .map(entry -> entry
                        + (onlyInScopes ? " in the scope's filter" : "")
                        + (masked && !clearFlag.isEmpty() ? ", and " + clearFlag : ""))
                .orElse("");
    }

    private static boolean canBeTyped(Filter.Entry entry) {
        List<String> problems = new ArrayList<>();
        return Filter.parse(entry.toString(), problems).entries().equals(List.of(entry)) && problems.isEmpty();
    }
}
