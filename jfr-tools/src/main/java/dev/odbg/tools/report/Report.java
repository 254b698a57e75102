package dev.odbg.tools.report;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.export.Answer;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.order.Records;
import dev.odbg.tools.order.TimeOrder;
import dev.odbg.tools.read.Origin;
import dev.odbg.tools.read.Overview;
import dev.odbg.tools.select.GrepContext;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Reads the selected messages once to tally them, and the chunks around the main errors again to explain those. */
public final class Report {
    /** The most rows of a section that are kept. */
    static final int MOST_ROWS = 100;

    private final Query query;
    private final Findings findings;
    private final Answer answer;
    private final TimeOrder order;
    private final Tally total = new Tally();

    public Report(Query query, Findings findings, DoubleConsumer progress) {
        this.query = query;
        this.findings = findings;
        this.answer = new Answer(query, findings, progress);
        this.order = new TimeOrder(findings, progress);
    }

    /** Returns the sections that have something to say. */
    public List<Section> make(List<Chunk> all) throws IOException, InterruptedException {
        List<Chunk> chunks = query.worthReading(all);
        LongPredicate inWindow = query.tail() < 0 && !query.hasContext() ? time -> true : windows(all);
        Overview overview = order.merge(chunks, (origin, runs) -> tally(origin, inWindow), Records.NONE);
        answer.noteFindings(overview, chunks.size() == all.size());
        new LeadUp(order, total.errors).read(all);
        readEarlierPauses(all, chunks, overview);
        boolean whole = overview.isUnbroken()
                && !total.mappings.lacksStart()
                && findings.damage().isEmpty()
                && query.equals(Query.EVERYTHING);
        String possibly = whole ? "" : " (possibly: the recording's start or another part is missing or not selected)";
        return Stream.of(
                        total.errors.section(),
                        summary(overview, whole),
                        total.volumes.messages(),
                        total.volumes.noisiest(
                                overview.selections().stream().reduce(Selection.NOTHING, Selection::union)),
                        total.timings.section(overview.pauses()),
                        total.transfers.kernels(),
                        total.transfers.totals(),
                        total.transfers.variables(),
                        total.transfers.repeats(possibly),
                        total.mappings.section(possibly))
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    private TimeOrder.Encoder tally(Origin origin, LongPredicate inWindow) {
        Selector selector = new Selector(query, origin);
        Tally tally = new Tally();
        LongSupplier process = origin::process;
        return TimeOrder.Encoder.of(
                message -> {
                    if (inWindow.test(message.time()) && selector.accepts(message)) {
                        tally.add(message, selector, process);
                    }
                },
                facts -> total.addAll(tally, facts.jvm()));
    }

    /** A tail and the context of matches depend on the order, so a pass before finds the stretches of time that they cover. */
    private LongPredicate windows(List<Chunk> chunks) throws IOException, InterruptedException {
        NavigableMap<Long, Long> windows = new TreeMap<>();
        boolean[] open = {false};
        answer.render(chunks, origin -> (line, bytes) -> {}, (time, tag, bytes, offset, length) -> {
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
    private void readEarlierPauses(List<Chunk> all, List<Chunk> read, Overview overview)
            throws IOException, InterruptedException {
        Set<Chunk> known = new HashSet<>(read);
        List<Chunk> earlier = all.stream()
                .filter(chunk -> !known.contains(chunk) && total.timings.hasSlowestIn(chunk.start(), chunk.end()))
                .toList();
        overview.addPauses(order.overview(earlier));
    }

    private Section summary(Overview overview, boolean whole) {
        long count = total.volumes.total();
        List<Section.Row> rows = new ArrayList<>();
        if (total.first > total.last) {
            rows.add(Section.Row.of(
                    Section.count(count, "message") + (count == 0 ? "" : ", from a log without times"),
                    "messages",
                    count,
                    "whole",
                    whole));
        } else {
            Timestamps times = new Timestamps(ZoneId.systemDefault());
            String from = times.format(total.first);
            rows.add(Section.Row.of(
                    Section.count(count, "message") + " in " + Notation.duration(total.last - total.first) + ", from "
                            + from,
                    "messages",
                    count,
                    "whole",
                    whole,
                    "from",
                    from,
                    "to",
                    times.format(total.last)));
        }
        findings.damage().stream()
                .limit(MOST_ROWS)
                .forEach(loss -> rows.add(Section.Row.of("loss: " + Notation.printable(loss), "loss", loss)));
        overview.selections().stream()
                .limit(MOST_ROWS)
                .forEach(selection -> rows.add(Section.Row.of(
                        Section.shown(selection.toString()),
                        "filter",
                        selection.filtersText(),
                        "info",
                        selection.infoMask(),
                        "trace",
                        selection.trace())));
        return new Section("recording", "Recording", rows);
    }
}
