package dev.odbg.tools.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkFacts;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.decode.ThreadNames;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.Line;
import dev.odbg.tools.select.Query;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The Trace Event JSON that Perfetto and Chrome open. Every event ends with a comma, and {@link #end} closes the list. The
 * records must pass through {@link TraceSlices}.
 */
public final class TraceRenderer {
    public static final String START = "{\"traceEvents\":[\n";

    /** No Java thread has this id. */
    private static final long GC_LANE = Integer.MAX_VALUE;

    private static final int LONGEST_NAME = 200;

    private final Style style;
    private final long zero;
    private final LongSupplier pid;
    private final Set<Long> namedThreads = new HashSet<>();
    private @Nullable JsonGenerator generator;

    /** Times count from {@code zero}, since microseconds since the epoch leave a double no room for a fraction. */
    private TraceRenderer(Style style, long zero, LongSupplier pid) {
        this.style = style;
        this.zero = zero;
        this.pid = pid;
    }

    static Format.Renderer of(Style style, long zero, ChunkContext context) {
        TraceRenderer renderer = new TraceRenderer(style, zero, context::pid);
        ThreadNames threads = context.threadNames();
        return (line, out) -> renderer.render(line, threads, out);
    }

    /** Returns the start of the first JVM, since a held message can be older than any chunk and viewers drop times below 0. */
    public static long zero(List<Chunk> chunks) {
        return chunks.stream()
                .mapToLong(chunk -> Math.min(chunk.start(), chunk.clockOrigin()))
                .min()
                .orElse(0);
    }

    /** Returns the garbage collector's lanes, and the end of the document. */
    public static String end(RecordingFacts facts, Query query, Style style, long zero) throws IOException {
        RecordBuffer out = new RecordBuffer();
        for (Map.Entry<ProcessId, List<ChunkFacts.Pause>> jvm : facts.pauses().entrySet()) {
            TraceRenderer renderer = new TraceRenderer(style, zero, jvm.getKey()::pid);
            for (ChunkFacts.Pause pause : jvm.getValue()) {
                if (pause.end() >= query.since() && pause.start() <= query.until()) {
                    renderer.nameLane(GC_LANE, "GC", out);
                    OptionalLong duration = OptionalLong.of(pause.end() - pause.start());
                    renderer.close(renderer.open("GC pause", "gc", GC_LANE, pause.end(), duration, out), out);
                }
            }
        }
        return new String(out.array(), 0, out.size(), UTF_8)
                + "{\"name\":\"odbg\",\"ph\":\"M\",\"pid\":0,\"tid\":0,\"args\":{}}\n]}\n";
    }

    private void render(Line line, ThreadNames threads, RecordBuffer out) throws IOException {
        Message message = line.message();
        nameLane(message.threadId(), threads.label(message), out);
        String text = message.body() instanceof EndedSpan span ? span.name().text(0) : line.text();
        String name = message.body() instanceof ApiCall call ? call.method() : BoundedText.head(text, LONGEST_NAME);
        JsonGenerator json =
                open(name, message.type(), message.threadId(), message.writtenAt(), message.duration(), out);
        json.writeStringField("text", line.text());
        // A lane has one name, and a thread can have many.
        json.writeStringField("thread", threads.of(message));
        json.writeStringField("component", message.component());
        json.writeNumberField("level", message.level());
        message.body().accept(new BodyJson(json, false), line);
        Json.optionalFields(json, message);
        close(json, out);
        if (message.duration().isPresent()) {
            long start = sinceZero(message.writtenAt() - message.duration().getAsLong());
            TraceSlices.addPlace(
                    new Nesting.Slice(pid.getAsLong(), message.threadId(), start, sinceZero(message.writtenAt())), out);
        }
    }

    private void nameLane(long thread, String name, RecordBuffer out) throws IOException {
        if (namedThreads.add(thread)) {
            JsonGenerator json = begin("thread_name", "__metadata", "M", thread, out);
            json.writeObjectFieldStart("args");
            json.writeStringField("name", name);
            close(json, out);
        }
    }

    /** Starts a slice, or an instant if there is no duration, and leaves its arguments open. */
    private JsonGenerator open(
            String name, String category, long thread, long end, OptionalLong duration, RecordBuffer out)
            throws IOException {
        JsonGenerator json = begin(name, category, duration.isEmpty() ? "i" : "X", thread, out);
        long start = sinceZero(end - duration.orElse(0));
        json.writeNumberField("ts", micros(start));
        if (duration.isEmpty()) {
            json.writeStringField("s", "t");
        } else {
            json.writeNumberField("dur", micros(sinceZero(end) - start));
        }
        json.writeObjectFieldStart("args");
        return json;
    }

    /** A message can be older still, if it was held before JFR started or the wall clock has stepped. */
    private long sinceZero(long time) {
        return Math.max(0, time - zero);
    }

    static BigDecimal micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3);
    }

    /** {@link TraceSlices} repeats the fields before the phase. */
    private JsonGenerator begin(String name, String category, String phase, long thread, RecordBuffer out)
            throws IOException {
        if (generator == null) {
            generator = Json.generator(out, style);
        }
        generator.writeStartObject();
        generator.writeStringField("name", name);
        generator.writeStringField("cat", category);
        generator.writeNumberField("pid", Math.max(1, pid.getAsLong()));
        generator.writeNumberField("tid", thread);
        generator.writeStringField("ph", phase);
        return generator;
    }

    private void close(JsonGenerator json, RecordBuffer out) throws IOException {
        json.writeEndObject();
        json.writeEndObject();
        json.flush();
        out.add(",\n");
    }
}
