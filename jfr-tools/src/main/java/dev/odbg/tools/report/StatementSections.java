package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.analysis.statement.Skipped;
import dev.odbg.tools.analysis.statement.StatementKey;
import dev.odbg.tools.analysis.statement.Timing;
import dev.odbg.tools.analysis.statement.Volume;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Presents counts and times by statement. */
public final class StatementSections {
    private static final int NAMES_SHOWN = 6;

    private StatementSections() {}

    static Section messages(Volume volume) {
        return new Section(
                "messages",
                "Messages",
                volume.total() == 0
                        ? List.of()
                        : List.of(
                                breakdown("component", volume.byComponent()),
                                breakdown("type", volume.byType()),
                                breakdown("level", volume.byLevel())));
    }

    public static Section noisiest(Volume volume) {
        return new Section(
                "noisiest", "Noisiest statements", Section.rows(volume.noisiest(), StatementSections::noisy));
    }

    public static Section skipped(Skipped skipped) {
        return new Section(
                "skipped",
                "Skipped by ODBG_RATE, " + skipped.total() + " in all",
                Section.rows(skipped.statements(), StatementSections::skippedRow));
    }

    static Section timings(List<Timing> timings) {
        return new Section(
                "timings", "Spans and calls, by total time", Section.rows(timings, StatementSections::timing));
    }

    private static Section.Row breakdown(String by, Map<String, Long> counts) {
        String text = counts.entrySet().stream()
                .limit(NAMES_SHOWN)
                .map(entry -> Section.shown(entry.getKey()) + " (" + entry.getValue() + ")")
                .collect(Collectors.joining(", "));
        return new Section.Row("by " + by + ": " + text + (counts.size() > NAMES_SHOWN ? ", ..." : ""))
                .with("by", by)
                .with("counts", counts);
    }

    private static Section.Row noisy(Volume.Noisy noisy) {
        StatementKey statement = noisy.statement();
        String text = String.format(
                Locale.ROOT,
                "%3.0f%% %s: %s%s",
                noisy.share() * 100,
                Section.shown(statement.component()),
                Section.shown(statement.template()),
                noisy.silence().isEmpty() ? "" : "  [silence: " + Section.shown(noisy.silence()) + "]");
        return new Section.Row(text)
                .with("component", statement.component())
                .with("type", statement.type())
                .with("level", statement.level())
                .with("template", statement.template())
                .with("count", noisy.count())
                .with("held", statement.held())
                .with("share", noisy.share())
                .with("silence", noisy.silence());
    }

    private static Section.Row skippedRow(Skipped.Statement statement) {
        return new Section.Row(statement.count() + "x " + Section.shown(statement.component()) + ": "
                        + Section.shown(statement.template()))
                .with("component", statement.component())
                .with("type", statement.type())
                .with("level", statement.level())
                .with("template", statement.template())
                .with("count", statement.count());
    }

    private static Section.Row timing(Timing timing) {
        String component = timing.component().substring(timing.component().lastIndexOf('.') + 1);
        String text = Section.shown(component + " " + timing.name())
                + ": " + timing.count() + "x, median " + Notation.duration(timing.medianNanos())
                + ", 99% " + Notation.duration(timing.p99Nanos()) + ", slowest "
                + Notation.duration(timing.slowestNanos())
                + (timing.slowestGcNanos() == 0
                        ? ""
                        : " (" + Notation.duration(timing.slowestGcNanos()) + " of it in GC pauses)");
        return new Section.Row(text)
                .with("component", timing.component())
                .with("name", timing.name())
                .with("count", timing.count())
                .with("medianNanos", timing.medianNanos())
                .with("p99Nanos", timing.p99Nanos())
                .with("slowestNanos", timing.slowestNanos())
                .with("slowestGcNanos", timing.slowestGcNanos());
    }
}
