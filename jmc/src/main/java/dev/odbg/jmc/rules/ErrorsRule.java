package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.error.ErrorGroup;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.report.ErrorSections;
import dev.odbg.tools.report.FailureText;
import dev.odbg.tools.report.Section;
import java.util.List;
import java.util.stream.Collectors;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** The errors, by statement, exception and root cause, each with what led to it. */
public final class ErrorsRule extends OdbgRule {
    public ErrorsRule() {
        super("odbg.Errors", "odbg Errors");
    }

    @Override
    Verdict judge(Analysed analysed) {
        List<ErrorGroup> groups = analysed.found().errors();
        if (groups.isEmpty()) {
            return Verdict.ok("No error was recorded.");
        }
        // A program may well expect a traced call to fail.
        boolean onlyCalls =
                groups.stream().noneMatch(group -> group.key().statement().isError());
        long count = groups.stream().mapToLong(ErrorGroup::count).sum();
        String summary = (groups.size() == Ranking.MOST ? "At least " : "")
                + Section.count(count, "error")
                + (groups.size() == 1 ? ": " : " of " + groups.size() + " kinds, such as: ")
                + FailureText.whole(groups.get(0).first().line());
        return new Verdict(
                onlyCalls ? Severity.INFO : Severity.WARNING,
                summary,
                Verdict.listed(groups.stream().map(ErrorsRule::describe), groups.size())
                        .toList());
    }

    /** The error heads its finding, whereas the text report puts it after what led to it. */
    private static String describe(ErrorGroup group) {
        Section alone = new ErrorSections(new FailureText(List.of())).errors(List.of(group.after(List.of())));
        return alone.rows().get(0).text()
                + group.before().stream()
                        .map(line -> "\nbefore it: " + FailureText.routine(line))
                        .collect(Collectors.joining());
    }
}
