package dev.odbg.tools.report;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.analysis.offload.Doubt;
import dev.odbg.tools.analysis.offload.OffloadAnalysis;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.export.GrepContext;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the selected messages once to tally them, and the chunks around the main errors again to explain those. */
public final class Report {
    /** The most rows of a section that are kept. */
    static final int MOST_ROWS = 100;

    private final Query query;
    private final QueryRunner runner;
    private final Tally total = new Tally();

    public Report(QueryRunner runner) {
        this.query = runner.query();
        this.runner = runner;
    }

    /** Returns the sections that have something to say. */
    public List<Section> make(List<Chunk> all) throws IOException, InterruptedException {
        List<Chunk> chunks = query.chunksInRange(all);
        LongPredicate inWindow = query.tail() < 0 && !query.hasContext() ? time -> true : windows(all);
        try (OffloadAnalysis offload = new OffloadAnalysis(chunks)) {
            RecordingFacts facts = runner.reader().read(chunks, context -> tally(context, inWindow, offload));
            runner.noteFindings(facts, chunks.size() == all.size());
            new PrecedingMessages(runner.reader(), total.errors).read(all);
            readEarlierPauses(all, chunks, facts);
            return sections(facts, offload);
        }
    }

    private List<Section> sections(RecordingFacts facts, OffloadAnalysis offload) {
        boolean whole = facts.isUnbroken()
                && !offload.lacksStart()
                && runner.findings().damage().isEmpty()
                && query.equals(Query.EVERYTHING);
        Doubt missing = whole ? doubt(facts) : Doubt.PART_MISSING;
        OffloadSections devices = new OffloadSections(offload.findings(missing));
        Set<Errors.Excerpt> shown = new HashSet<>();
        return Stream.of(
                        total.errors.section(shown),
                        total.notices.asNotices(shown),
                        summary(facts, whole),
                        total.counts.messages(),
                        total.counts.noisiest(facts.selections().stream().reduce(Selection.NOTHING, Selection::union)),
                        total.skipped.section(),
                        total.timings.section(facts.pauses()),
                        total.transfers.kernels(),
                        total.transfers.totals(),
                        total.transfers.variables(),
                        total.transfers.repeats(OffloadSections.possibly(missing)),
                        devices.waste(),
                        devices.peaks(),
                        devices.stillMapped())
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    /** Returns why a recording that was read whole may still lack some of what the program did, or null. */
    private @Nullable Doubt doubt(RecordingFacts facts) {
        if (!facts.held().isEmpty() || !total.skipped.isEmpty()) {
            return Doubt.HELD_OR_SKIPPED;
        }
        long inForce = facts.selections().stream()
                .filter(selection -> !selection.isEmpty())
                .count();
        return inForce > 1 ? Doubt.FILTER_CHANGED : null;
    }

    private ChunkHandler tally(ChunkContext context, LongPredicate inWindow, OffloadAnalysis offload) {
        Selector selector = new Selector(query, context);
        Tally tally = new Tally();
        Tally.Counter counter = new Tally.Counter(tally, selector, context);
        ChunkHandler steps = offload.handler(context);
        return new ChunkHandler(
                message -> {
                    if (inWindow.test(message.time()) && selector.accepts(message)) {
                        message.body().accept(counter, message);
                        steps.onMessage().accept(message);
                    }
                },
                chunk -> {
                    total.addAll(tally, chunk.jvm());
                    steps.onEnd().accept(chunk);
                },
                steps.onDiscard());
    }

    /** {@code --tail} and grep's context depend on time order, so an extra pass finds the periods that they cover. */
    private LongPredicate windows(List<Chunk> chunks) throws IOException, InterruptedException {
        NavigableMap<Long, Long> windows = new TreeMap<>();
        boolean[] open = {false};
        runner.render(chunks, context -> (line, bytes) -> {}, (time, tag, bytes, offset, length) -> {
            if (tag != GrepContext.GAP) {
                windows.put(open[0] ? windows.lastKey() : time, time);
            }
            open[0] = tag != GrepContext.GAP;
        });
        return time -> {
            Map.Entry<Long, Long> window = windows.floorEntry(time);
            return window != null && time <= window.getValue();
        };
    }

    /** A span can start in a chunk before the time range. */
    private void readEarlierPauses(List<Chunk> all, List<Chunk> read, RecordingFacts facts)
            throws InterruptedException {
        Set<Chunk> known = new HashSet<>(read);
        List<Chunk> earlier = all.stream()
                .filter(chunk -> !known.contains(chunk) && total.timings.hasSlowestIn(chunk.start(), chunk.end()))
                .toList();
        facts.addPauses(runner.reader().facts(earlier));
    }

    private Section summary(RecordingFacts facts, boolean whole) {
        long count = total.counts.total();
        List<Section.Row> rows = new ArrayList<>();
        boolean timed = total.first <= total.last;
        Timestamps times = new Timestamps(ZoneId.systemDefault());
        String period = timed
                ? " in " + Notation.duration(total.last - total.first) + ", from " + times.format(total.first)
                : count == 0 ? "" : ", from a log without times";
        Section.Row row = new Section.Row(Section.count(count, "message") + period)
                .with("messages", count)
                .with("whole", whole);
        rows.add(timed ? row.with("from", times.format(total.first)).with("to", times.format(total.last)) : row);
        for (RecordingFacts.Thinned thinned : facts.thinned()) {
            rows.add(new Section.Row(thinned.sentence())
                    .with("pid", thinned.pid())
                    .with(thinned.followed() ? "completeFrom" : "failuresOnlyUntil", times.format(thinned.until())));
        }
        runner.findings().damage().stream()
                .limit(MOST_ROWS)
                .forEach(loss -> rows.add(new Section.Row("loss: " + Notation.printable(loss)).with("loss", loss)));
        facts.selections().stream()
                .limit(MOST_ROWS)
                .forEach(selection -> rows.add(new Section.Row(Section.shown(selection.toString()))
                        .with("filter", selection.filtersText())
                        .with("info", selection.infoMask())
                        .with("trace", selection.trace())));
        if (!facts.held().isEmpty()) {
            String filters = facts.held().filtersText();
            rows.add(new Section.Row("hold " + Section.shown(filters)).with("hold", filters));
        }
        return new Section("recording", "Recording", rows);
    }
}
