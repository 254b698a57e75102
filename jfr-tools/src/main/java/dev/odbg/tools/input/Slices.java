package dev.odbg.tools.input;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.ChunkHeader;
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

    private final ByteBuffer chunk;
    private final Cursor in;
    private final ChunkHeader header;
    private final List<Integer> checkpoints = new ArrayList<>();
    private int metadata;
    private final int end;
    private int next = ChunkHeader.LENGTH;
    private int largestEvent;

    public Slices(Chunk whole) throws IOException {
        chunk = whole.source()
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
        ByteBuffer out = ByteBuffer.wrap(bytes).put(chunk.slice(0, ChunkHeader.LENGTH));
        Cursor written = new Cursor(out);
        int previous = 0;
        for (int checkpoint : checkpoints) {
            int start = copy(checkpoint, out);
            // After size, type, time and duration comes the way back to the checkpoint before.
            int link = written.seek(start).skipNumbers(4).position();
            written.overwrite(link, written.skipNumbers(1).position(), previous == 0 ? 0 : previous - start);
            previous = start;
        }
        int metadataCopy = copy(metadata, out);
        for (int limit = out.position() + EVENT_BYTES; next < end && out.position() < limit; next = in.eventEnd()) {
            if (in.eventAt(next) > Cursor.CHECKPOINT) {
                copy(next, out);
            }
        }
        header.finish(out, out.position(), previous, metadataCopy);
        return requireNonNull(ChunkHeader.read(out));
    }

    private boolean isReadable() {
        return metadata != 0 && !checkpoints.isEmpty();
    }

    /** Returns where the copy starts. */
    private int copy(int event, ByteBuffer out) {
        int start = out.position();
        int size = sizeAt(event);
        out.put(start, chunk, event, size).position(start + size);
        return start;
    }

    private int sizeAt(int event) {
        return in.eventAt(event) < 0 ? 0 : in.eventEnd() - event;
    }
}
