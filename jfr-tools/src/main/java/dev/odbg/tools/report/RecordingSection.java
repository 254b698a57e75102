package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.analysis.Diagnosis;
import dev.odbg.tools.analysis.statement.LossNotes;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.RecordingFacts;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Presents the period, the filters, and what is missing. */
public final class RecordingSection {
    private RecordingSection() {}

    static Section of(Diagnosis found, Collection<RecordingFacts.Thinned> thinnedOut, List<String> losses) {
        long count = found.volume().total();
        Period period = found.period();
        Timestamps times = new Timestamps(ZoneId.systemDefault());
        String when = period != null
                ? " in " + Notation.duration(period.nanos()) + ", from " + times.format(period.from())
                : count == 0 ? "" : ", from a log without times";
        Section.Row row = new Section.Row(Section.count(count, "message") + when)
                .with("messages", count)
                .with("whole", found.whole());
        List<Section.Row> rows = new ArrayList<>();
        rows.add(
                period == null
                        ? row
                        : row.with("from", times.format(period.from())).with("to", times.format(period.to())));
        for (RecordingFacts.Thinned thinned : thinnedOut) {
            rows.add(new Section.Row(thinned.sentence())
                    .with("pid", thinned.pid())
                    .with(thinned.followed() ? "completeFrom" : "failuresOnlyUntil", times.format(thinned.until())));
        }
        losses.stream()
                .limit(Ranking.MOST)
                .forEach(loss -> rows.add(new Section.Row("loss: " + Notation.printable(loss)).with("loss", loss)));
        found.lossNotes().stream()
                .filter(LossNotes.Note::warning)
                .forEach(note -> rows.add(new Section.Row("loss: " + text(note)).with("loss", note.text())));
        found.circumstances().selections().stream()
                .limit(Ranking.MOST)
                .forEach(selection -> rows.add(new Section.Row(Section.shown(selection.toString()))
                        .with("filter", selection.filtersText())
                        .with("info", selection.infoMask())
                        .with("trace", selection.trace())));
        if (!found.circumstances().held().isEmpty()) {
            String filters = found.circumstances().held().filtersText();
            rows.add(new Section.Row("hold " + Section.shown(filters)).with("hold", filters));
        }
        found.lossNotes().stream()
                .filter(note -> !note.warning())
                .forEach(note -> rows.add(
                        new Section.Row(text(note)).with("notKept", note.text()).with("count", note.count())));
        return new Section("recording", "Recording", rows);
    }

    public static String text(LossNotes.Note note) {
        return (note.count() == 1 ? "" : note.count() + "x, the last: ") + FailureText.whole(note.text());
    }
}
