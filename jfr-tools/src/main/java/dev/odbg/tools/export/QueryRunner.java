package dev.odbg.tools.export;

import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.format.Format;
import dev.odbg.tools.format.RecordBuffer;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.order.RecordSink;
import dev.odbg.tools.order.RunWriter;
import dev.odbg.tools.order.TimeOrder;
import dev.odbg.tools.select.Coverage;
import dev.odbg.tools.select.Line;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;

/** Runs a query over chunks: the time range, the context of matches, and the tail. */
public final class QueryRunner {
    private final Query query;
    private final RecordingReader reader;
    private final Findings findings;
    private final Map<List<Chunk>, LongPredicate> knownWindows = new HashMap<>();

    public QueryRunner(Query query, RecordingReader reader, Findings findings) {
        this.query = query;
        this.reader = reader;
        this.findings = findings;
    }

    public Query query() {
        return query;
    }

    public RecordingReader reader() {
        return reader;
    }

    public Findings findings() {
        return findings;
    }

    /** Passes on the rendering of each message that the query selects, in time order. */
    public RecordingFacts render(List<Chunk> all, Function<ChunkContext, Format.Renderer> newRenderer, RecordSink out)
            throws IOException, InterruptedException {
        List<Chunk> chunks = query.chunksInRange(all);
        boolean[] any = {false};
        RecordSink watched = !query.limitsTimeThreadOrScope()
                ? out
                : (time, tag, bytes, offset, length) -> {
                    any[0] = true;
                    out.accept(time, tag, bytes, offset, length);
                };
        RecordingFacts facts =
                query.tail() < 0 ? merge(chunks, newRenderer, watched) : tail(chunks, newRenderer, watched);
        if (query.limitsTimeThreadOrScope() && !any[0] && !all.isEmpty()) {
            Timestamps times = new Timestamps(ZoneId.systemDefault());
            findings.note("no message is selected; the recording runs from "
                    + times.format(all.get(0).start()) + " to "
                    + times.format(all.stream().mapToLong(Chunk::end).max().orElseThrow())
                    + ", and --format long shows its threads and scopes");
        }
        noteFindings(facts, chunks.size() == all.size());
        return facts;
    }

    /** Notes what was lost or never recorded, and a recording without messages. */
    public void noteFindings(RecordingFacts facts, boolean readAll) {
        facts.reportLossAndGaps(findings);
        if (query.refilter() != null) {
            Coverage.shortfall(query.refilter(), facts.selections(), facts.held())
                    .ifPresent(findings::note);
        }
        if (facts.messages() == 0 && findings.damage().isEmpty() && readAll && query.tail() != 0) {
            findings.note("the recording has no odbg messages. "
                    + (facts.held().isEmpty()
                            ? "Switch them on with a filter: set ODBG_FILTER=2, or start the recording with the settings"
                                    + " file from 'odbg jfc 2'"
                            : Coverage.onlyHeld(facts.held())));
        }
    }

    /** Returns the times that are selected. {@code --tail} and grep's context depend on order, and cost a reading. */
    public LongPredicate windows(List<Chunk> all) throws IOException, InterruptedException {
        if (query.tail() < 0 && !query.hasContext()) {
            return time -> true;
        }
        LongPredicate windows = knownWindows.get(all);
        if (windows == null) {
            windows = readWindows(all);
            knownWindows.put(all, windows);
        }
        return windows;
    }

    private LongPredicate readWindows(List<Chunk> all) throws IOException, InterruptedException {
        NavigableMap<Long, Long> windows = new TreeMap<>();
        boolean[] open = {false};
        render(all, context -> (line, bytes) -> {}, (time, tag, bytes, offset, length) -> {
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

    private RecordingFacts merge(
            List<Chunk> chunks, Function<ChunkContext, Format.Renderer> newRenderer, RecordSink out)
            throws IOException, InterruptedException {
        try (TimeOrder order = new TimeOrder(chunks, query.hasContext() ? new GrepContext(query, out) : out)) {
            return reader.read(chunks, context -> handler(context, query, newRenderer.apply(context), order));
        }
    }

    /** Returns the steps after decoding: select, format, order. */
    static ChunkHandler handler(ChunkContext context, Query query, Format.Renderer renderer, TimeOrder order) {
        Selector selector = new Selector(query, context);
        RunWriter records = order.newWriter(context.chunk());
        RecordBuffer bytes = new RecordBuffer();
        Consumer<Message> onMessage = message -> {
            Line line = selector.select(message);
            if (line != null) {
                bytes.clear();
                try {
                    renderer.render(line, bytes);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                byte tag = line.matches() ? GrepContext.MATCH : GrepContext.CONTEXT;
                records.add(message.time(), tag, bytes.array(), bytes.size());
            }
        };
        return new ChunkHandler(onMessage, facts -> order.add(facts.jvm(), records), records::discard, query.wanted());
    }

    /** Counts the messages of the last 1, 4, 16... chunks until there are enough, so none is held in memory. */
    private RecordingFacts tail(List<Chunk> chunks, Function<ChunkContext, Format.Renderer> newRenderer, RecordSink out)
            throws IOException, InterruptedException {
        List<Chunk> byEnd =
                chunks.stream().sorted(Comparator.comparingLong(Chunk::end)).toList();
        for (long wanted = 1; ; wanted *= 4) {
            int leftOut = (int) Math.max(0, chunks.size() - wanted);
            long completeAfter =
                    leftOut == 0 ? Long.MIN_VALUE : byEnd.get(leftOut - 1).end();
            Set<Chunk> last = new HashSet<>(byEnd.subList(leftOut, byEnd.size()));
            List<Chunk> inOrder = chunks.stream().filter(last::contains).toList();
            TailCounter counter = new TailCounter(completeAfter);
            merge(inOrder, context -> (line, bytes) -> {}, counter);
            if (leftOut == 0 || counter.certain() >= query.tail()) {
                return merge(inOrder, newRenderer, counter.keepLast(query.tail(), out));
            }
        }
    }
}
