package dev.odbg.tools.report;

import dev.odbg.tools.analysis.error.ErrorGroup;
import dev.odbg.tools.analysis.error.Excerpt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Presents errors and then notices. A line that the text has shown is not shown again. */
public final class ErrorSections {
    private static final String INDENT = "     ";

    private final FailureText text;
    private final Set<Excerpt> shown = new HashSet<>();

    public ErrorSections(FailureText text) {
        this.text = text;
    }

    /** The main errors stand in time order, since one often leads to the next. */
    public Section errors(List<ErrorGroup> ranked) {
        List<Section.Row> rows = new ArrayList<>();
        ranked.stream()
                .limit(Section.ROWS_SHOWN)
                .sorted(Comparator.comparingLong(group -> group.first().time()))
                .forEachOrdered(group -> rows.add(row(group, shown, true)));
        ranked.stream().skip(Section.ROWS_SHOWN).forEach(group -> rows.add(row(group, new HashSet<>(), true)));
        return new Section("errors", "Errors, after what led to them", rows);
    }

    Section notices(List<ErrorGroup> ranked) {
        List<Section.Row> rows = ranked.stream()
                .filter(group -> !shown.contains(group.first()))
                .map(group -> row(group, new HashSet<>(), false))
                .toList();
        return new Section("notices", "Warnings and notices", rows);
    }

    private Section.Row row(ErrorGroup group, Set<Excerpt> known, boolean isError) {
        Excerpt first = group.first();
        List<String> lines = new ArrayList<>();
        relevant(group).filter(known::add).forEach(line -> lines.add(INDENT + FailureText.routine(line)));
        known.add(first);
        lines.add(String.format(Locale.ROOT, "%3dx ", group.count()) + FailureText.whole(first.line()));
        FailureText.lines(group.thrown()).forEach(line -> lines.add(INDENT + line));
        boolean isRecorded = isError && !first.process().isLog();
        if (isRecorded) {
            lines.add(INDENT
                    + (group.count() == 1
                            ? "at " + text.time(first.time())
                            : "from " + text.time(first.time()) + " to " + text.time(group.last())));
            lines.add(INDENT + "more: " + text.printBefore(first));
        }
        Section.Row row = new Section.Row(String.join("\n", lines))
                .with("component", group.key().statement().component())
                .with("template", group.key().statement().template())
                .with("count", group.count())
                .with("first", first.line())
                .with("before", group.before().stream().map(Excerpt::line).toList());
        if (isRecorded) {
            row.with("firstTime", text.time(first.time()))
                    .with("lastTime", text.time(group.last()))
                    .with("request", first.request())
                    .with("command", text.printBefore(first));
        }
        return FailureText.with(row, group.thrown());
    }

    /** LLVM states an error's cause in a notice, and dumps its mapping tables just before that. */
    private static Stream<Excerpt> relevant(ErrorGroup group) {
        boolean stated =
                group.first().process().isLog() && group.before().stream().anyMatch(Excerpt::notice);
        return group.before().stream().dropWhile(line -> stated && !line.notice());
    }
}
