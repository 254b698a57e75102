package dev.odbg.tools.format;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.odbg.events.message.BoundedText;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Writes the trace events of one process, each on a line that ends with a comma. Every call must give the same buffer. */
final class TraceEvents {
    /** No Java thread has this id, or those just below it. */
    static final long GC_LANE = Integer.MAX_VALUE;

    private static final int LONGEST_NAME = 200;

    private static final JsonField NAME = new JsonField("name");
    private static final JsonField CATEGORY = new JsonField("cat");
    private static final JsonField LANE = new JsonField("tid");
    private static final JsonField PHASE = new JsonField("ph");
    private static final JsonField START = new JsonField("ts");
    private static final JsonField INSTANT_SCOPE = new JsonField("s");
    private static final JsonField ARGUMENTS = new JsonField("args");

    private final Style style;
    private final long zero;
    private final LongSupplier findPid;
    private final Set<Long> namedLanes = new HashSet<>();
    private @Nullable JsonGenerator generator;
    private long pid;

    /** Times count from {@code zero}, since microseconds since the epoch leave a double no room for a fraction. */
    TraceEvents(Style style, long zero, LongSupplier findPid) {
        this.style = style;
        this.zero = zero;
        this.findPid = findPid;
    }

    void nameLane(long thread, String name, RecordBuffer out) throws IOException {
        if (namedLanes.add(thread)) {
            JsonGenerator json = begin("thread_name", "__metadata", "M", thread, out);
            ARGUMENTS.start(json).writeStartObject();
            NAME.write(json, name);
            close(out);
        }
    }

    /** Starts a slice, or an instant if there is no duration, and leaves its arguments open. */
    JsonGenerator open(String name, String category, long thread, long end, OptionalLong duration, RecordBuffer out)
            throws IOException {
        JsonGenerator json =
                begin(BoundedText.head(name, LONGEST_NAME), category, duration.isEmpty() ? "i" : "X", thread, out);
        long start = sinceZero(end - duration.orElse(0));
        START.start(json).writeNumber(micros(start));
        if (duration.isEmpty()) {
            INSTANT_SCOPE.write(json, "t");
        } else {
            json.writeNumberField("dur", micros(sinceZero(end) - start));
        }
        ARGUMENTS.start(json).writeStartObject();
        return json;
    }

    void close(RecordBuffer out) throws IOException {
        JsonGenerator json = requireNonNull(generator);
        json.writeEndObject();
        json.writeEndObject();
        json.flush();
        out.add(",\n");
    }

    /** Tells {@link TraceSlices} where the event that was just closed would like to stand. */
    void place(TraceSlices.Lane lane, long thread, long end, OptionalLong duration, RecordBuffer out) {
        if (duration.isPresent() || lane != TraceSlices.Lane.OWN) {
            Nesting.Slice slice = new Nesting.Slice(pid(), thread, sinceZero(end - duration.orElse(0)), sinceZero(end));
            TraceSlices.addPlace(slice, lane, duration.isPresent(), out);
        }
    }

    /** Asked for only when needed, since a chunk whose process was guessed wrong is then read again. */
    private long pid() {
        if (pid == 0) {
            pid = findPid.getAsLong();
        }
        return pid;
    }

    static BigDecimal micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3);
    }

    /** A message can be older still, if it was held before JFR started or the wall clock has stepped. */
    private long sinceZero(long time) {
        return Math.max(0, time - zero);
    }

    /** {@link TraceSlices} relies on the order of these fields. */
    private JsonGenerator begin(String name, String category, String phase, long thread, RecordBuffer out)
            throws IOException {
        if (generator == null) {
            generator = Json.generator(out, style);
        }
        generator.writeStartObject();
        NAME.write(generator, name);
        CATEGORY.write(generator, category);
        JsonField.PID.write(generator, pid());
        LANE.write(generator, thread);
        PHASE.write(generator, phase);
        return generator;
    }
}
