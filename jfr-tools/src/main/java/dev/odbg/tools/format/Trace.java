package dev.odbg.tools.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.order.RecordSink;
import dev.odbg.tools.select.Query;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** One document of the Trace Event JSON that Perfetto and Chrome open. */
public final class Trace {
    public static final String START = "{\"traceEvents\":[\n";

    /** More than any pid. */
    private static final long PID_STRIDE = 10_000_000;

    private final Style style;
    private final long zero;
    private final Map<ProcessId, Long> pids = new LinkedHashMap<>();

    public Trace(Style style, List<Chunk> chunks, Collection<ProcessId> processes) {
        this.style = style;
        // A held message can be older than any chunk, and viewers drop times below 0.
        this.zero = chunks.stream()
                .mapToLong(chunk -> Math.min(chunk.start(), chunk.clockOrigin()))
                .min()
                .orElse(0);
        Map<Long, Integer> uses = new HashMap<>();
        for (ProcessId process : processes) {
            long pid = Math.max(1, process.pid());
            pids.put(process, pid + PID_STRIDE * (uses.merge(pid, 1, Integer::sum) - 1));
        }
    }

    /** Returns the renderer of one chunk's messages. Its records must pass through {@link #sink}. */
    public Format.Renderer renderer(ChunkContext context) {
        return new TraceRenderer(new TraceEvents(style, zero, () -> pid(context.process())), context.threadNames());
    }

    /** Returns what puts the requests and their waits between the messages, and each slice in its lane. */
    public RequestSlices sink(RequestFindings requests, RecordSink out) {
        return new RequestSlices(requests, this::events, new TraceSlices(out));
    }

    /** Returns the garbage collector's lanes, and the end of the document. */
    public String end(RecordingFacts facts, Query query) throws IOException {
        RecordBuffer out = new RecordBuffer();
        for (Map.Entry<ProcessId, List<Period>> process : facts.pauses().entrySet()) {
            TraceEvents events = events(process.getKey());
            for (Period pause : process.getValue()) {
                if (pause.overlaps(query.since(), query.until())) {
                    events.nameLane(TraceEvents.GC_LANE, "GC", out);
                    events.open("GC pause", "gc", TraceEvents.GC_LANE, pause.to(), OptionalLong.of(pause.nanos()), out);
                    events.close(out);
                }
            }
        }
        return new String(out.array(), 0, out.size(), UTF_8)
                + "{\"name\":\"odbg\",\"ph\":\"M\",\"pid\":0,\"tid\":0,\"args\":{}}\n]}\n";
    }

    private TraceEvents events(ProcessId process) {
        return new TraceEvents(style, zero, () -> pid(process));
    }

    private long pid(ProcessId process) {
        return pids.getOrDefault(process, 1L);
    }
}
