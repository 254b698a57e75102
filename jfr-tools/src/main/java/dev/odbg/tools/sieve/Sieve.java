package dev.odbg.tools.sieve;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.message.FormField;
import dev.odbg.tools.input.Framing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells which messages of one chunk are certainly not wanted. One that is damaged or in doubt is left to the parser. */
public final class Sieve implements Framing.Unwanted {
    /** Far more than rounding can make the parser's times differ from those here. */
    private static final double MARGIN_NANOS = 100_000;

    private static final int HIGHEST_TYPE = 1 << 20;

    private final Wanted wanted;
    private final ChunkHeader header;
    private final Cursor in;
    private final RawEvent event;
    private final double firstTick;
    private final double lastTick;
    private final FieldCache<Boolean> inScope = new FieldCache<>(this::hasScope);
    private final FieldCache<Boolean> inTrace =
            new FieldCache<>(form -> hasScope(FormField.decode(form).context().traceId()));
    private final @Nullable WordSieve words;
    private @Nullable Shape[] shapes = new Shape[0];

    /**
     * @param chunk has been mended
     * @param metadata is the chunk's
     * @param messageTypes the names of the events that are messages
     * @param pool gives the chunk's pooled strings
     * @param debugPrefixes gives each component's
     */
    public Sieve(
            Wanted wanted,
            byte[] chunk,
            Metadata metadata,
            Collection<String> messageTypes,
            LongFunction<@Nullable Object> pool,
            UnaryOperator<String> debugPrefixes) {
        this.wanted = wanted;
        header = requireNonNull(ChunkHeader.read(ByteBuffer.wrap(chunk)));
        in = new Cursor(ByteBuffer.wrap(chunk));
        event = new RawEvent(chunk, pool);
        firstTick = ticksTo(wanted.since(), -MARGIN_NANOS);
        lastTick = ticksTo(wanted.until(), MARGIN_NANOS);
        words = wanted.word() == null ? null : new WordSieve(wanted.word(), debugPrefixes);
        try {
            messageTypes.forEach(type -> addShape(type, metadata));
        } catch (IllegalArgumentException damagedMetadata) {
            // Types without a shape are parsed.
        }
    }

    @Override
    public boolean test(long type, int firstField, int end) {
        Shape shape = type < shapes.length ? shapes[(int) type] : null;
        try {
            return shape != null
                    && event.split(shape.isText, firstField, end)
                    && ((wanted.isError() && !shape.isError)
                            || (wanted.limitsTime() && isOutOfRange(firstField))
                            || isOutOfScope(shape)
                            || (words != null && !words.mayMatch(event, shape)));
        } catch (RuntimeException damagedValue) {
            return false;
        }
    }

    /** A message's time is its event's start or its end. */
    private boolean isOutOfRange(int firstField) {
        double start = (double) (in.seek(firstField).number() - header.startTicks());
        return start > lastTick || start + (double) Math.max(0, in.number()) < firstTick;
    }

    private boolean isOutOfScope(Shape shape) {
        if (wanted.scope() == null) {
            return false;
        }
        if (!event.isNull(shape.scope)) {
            return !inScope.get(event, shape.scope);
        }
        return event.isNull(shape.form) ? !hasScope(null) : !inTrace.get(event, shape.form);
    }

    private boolean hasScope(@Nullable String path) {
        return requireNonNull(wanted.scope()).test(path);
    }

    /** Counts from the chunk's start. */
    private double ticksTo(long epochNanos, double margin) {
        return ((double) epochNanos - (double) header.startNanos() + margin) * ((double) header.ticksPerSecond() / 1e9);
    }

    private void addShape(String type, Metadata metadata) {
        long id = metadata.ids().getOrDefault(type, -1L);
        if (id >= 0 && id <= HIGHEST_TYPE) {
            shapes = id < shapes.length ? shapes : Arrays.copyOf(shapes, 2 * (int) id + 1);
            shapes[(int) id] = Shape.of(type, metadata);
        }
    }
}
