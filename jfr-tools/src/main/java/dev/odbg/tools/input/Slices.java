package dev.odbg.tools.input;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.ChunkWriter;
import dev.odbg.events.chunk.Cursor;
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

    public Slices(Chunk whole) throws IOException {
        ByteBuffer chunk = whole.source()
                .channel()
                .map(FileChannel.MapMode.READ_ONLY, whole.offset(), Math.min(whole.length(), Integer.MAX_VALUE));
        in = new Cursor(chunk);
        header = whole.header();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            if (type == Cursor.CHECKPOINT) {
                checkpoints.add(in.eventStart());
            } else if (type == Cursor.METADATA && in.number() != 0) {
                // An event that was wiped has this type too, and no time.
                metadata = in.eventStart();
            } else {
                largestEvent = Math.max(largestEvent, in.eventEnd() - in.eventStart());
            }
        }
        end = in.eventEnd();
    }

    public static boolean areNeededFor(Chunk chunk) {
        return chunk.length() > 2L * EVENT_BYTES;
    }

    /** Whether the events reach to the end of the chunk. */
    public boolean coverAll() {
        return end == header.size() && isReadable();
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

    private boolean isReadable() {
        return metadata != 0 && !checkpoints.isEmpty();
    }

    private int sizeAt(int event) {
        return in.eventAt(event) < 0 ? 0 : in.eventEnd() - event;
    }
}
