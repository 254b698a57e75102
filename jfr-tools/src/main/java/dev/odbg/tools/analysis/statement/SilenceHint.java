package dev.odbg.tools.analysis.statement;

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
final class SilenceHint {
    private SilenceHint() {}

    /**
     * @param inForce all that the program and the recordings asked for
     * @param removedBy how many messages an entry would remove
     */
    static String of(StatementKey statement, Selection inForce, ToLongFunction<Filter.Entry> removedBy) {
        String clearFlag = InfoMask.isNamedFlag(statement.flags())
                ? "clear " + InfoMask.format(statement.flags()) + " in LIBOMPTARGET_INFO"
                : "";
        if (!statement.byFilter()) {
            return switch (statement.kind()) {
                case INFO -> clearFlag;
                case CALL -> "OFFLOAD_TRACE=0";
                default ->
                    new Form(statement.kind(), statement.flags(), 0).isFromLogger() ? "-" + statement.component() : "";
            };
        }
        boolean masked = statement.kind() == Form.Kind.INFO && (inForce.infoMask() & statement.flags()) != 0;
        boolean onlyInScopes =
                !inForce.isEmpty() && inForce.threshold(statement.component(), statement.type()) < statement.level();
        return Stream.of(statement.type(), statement.component())
                .map(name -> new Filter.Entry(name, statement.level(), true))
                .filter(SilenceHint::canBeTyped)
                .min(Comparator.comparingLong(removedBy))
                .map(entry -> entry
                        + (statement.held() ? " in the hold filter" : onlyInScopes ? " in the scope's filter" : "")
                        + (masked && !clearFlag.isEmpty() ? ", and " + clearFlag : ""))
                .orElse("");
    }

    private static boolean canBeTyped(Filter.Entry entry) {
        List<String> problems = new ArrayList<>();
        return Filter.parse(entry.toString(), problems).entries().equals(List.of(entry)) && problems.isEmpty();
    }
}
