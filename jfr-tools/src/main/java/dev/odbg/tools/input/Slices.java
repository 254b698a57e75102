package dev.odbg.tools.input;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.ChunkWriter;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.EventEnds;
import dev.odbg.events.chunk.Metadata;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/**
 * Deals a chunk that is too large for the heap out as several smaller ones. Each has the chunk's header, constants and
 * metadata, and the next stretch of its other events. JFR writes such a chunk when it is late in ending one.
 */
public final class Slices {
    /** How many bytes of events a slice has; a chunk is sliced if it is much larger than that. */
    private static final int EVENT_BYTES = (int) Math.min(Runtime.getRuntime().maxMemory() / 16, 32 << 20);

    private final Cursor in;
    private final ChunkHeader header;
    private final List<Integer> checkpoints = new ArrayList<>();
    private int metadata;
    private final int end;
    private int next = ChunkHeader.LENGTH;
    private int largestEvent;
    private boolean leftOut;

    public Slices(Chunk whole) throws IOException {
        ByteBuffer chunk = whole.source()
                .channel()
                .map(FileChannel.MapMode.READ_ONLY, whole.offset(), Math.min(whole.length(), Integer.MAX_VALUE));
        in = new Cursor(chunk);
        header = whole.header();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            if (type == Cursor.CHECKPOINT) {
                checkpoints.add(in.eventStart());
            } else if (type == Cursor.METADATA) {
                int first = in.position();
                boolean sound = EventEnds.ofMetadata(in) == in.eventEnd();
                leftOut |= !sound;
                // An event that was wiped has this type too, and no time.
                metadata = sound && in.seek(first).number() != 0 ? in.eventStart() : metadata;
            } else {
                largestEvent = Math.max(largestEvent, in.eventEnd() - in.eventStart());
            }
        }
        end = in.eventEnd();
        leftOut |= metadata != 0 && dropUnsoundCheckpoints();
    }

    public static boolean areNeededFor(Chunk chunk) {
        return chunk.length() > 2L * EVENT_BYTES;
    }

    /** Whether the slices have all the events of the chunk. Each is checked further as it is parsed. */
    public boolean coverAll() {
        return end == header.size() && isReadable() && !leftOut;
    }

    /** Returns how large an array {@link #fill} needs. */
    public long capacity() {
        long constants = checkpoints.stream().mapToLong(this::sizeAt).sum();
        return ChunkHeader.LENGTH + constants + sizeAt(metadata) + EVENT_BYTES + largestEvent;
    }

    public boolean hasNext() {
        return next < end && isReadable();
    }

    /** Writes the next slice into the array, and returns its header. */
    public ChunkHeader fill(byte[] bytes) {
        ByteBuffer out = ByteBuffer.wrap(bytes).position(ChunkHeader.LENGTH);
        ChunkWriter writer = new ChunkWriter(in, out::put);
        checkpoints.forEach(checkpoint -> writer.add(in.eventAt(checkpoint), in));
        writer.add(in.eventAt(metadata), in);
        for (int limit = writer.length() + EVENT_BYTES; next < end && writer.length() < limit; next = in.eventEnd()) {
            long type = in.eventAt(next);
            if (type > Cursor.CHECKPOINT) {
                writer.add(type, in);
            }
        }
        return requireNonNull(ChunkHeader.read(out.put(0, writer.finish(header))));
    }

    /** Every slice would repeat the events that such a one hides. Returns whether there was any. */
    private boolean dropUnsoundCheckpoints() {
        try {
            Metadata declared = Metadata.read(in, metadata);
            EventEnds ends = new EventEnds(declared);
            return Soundness.mayHaveMessages(declared)
                    && checkpoints.removeIf(offset -> ends.of(in.eventAt(offset), in) != in.eventEnd());
        } catch (IllegalArgumentException damagedMetadata) {
            return true;
        }
    }

    private boolean isReadable() {
        return metadata != 0 && !checkpoints.isEmpty();
    }

    private int sizeAt(int event) {
        return in.eventAt(event) < 0 ? 0 : in.eventEnd() - event;
    }
}
