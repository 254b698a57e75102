package dev.odbg.events.chunk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The first 68 bytes of a chunk. */
public record ChunkHeader(
        long size,
        long checkpointOffset,
        long metadataOffset,
        long startNanos,
        long durationNanos,
        long startTicks,
        long ticksPerSecond,
        boolean finished) {
    public static final int LENGTH = 68;

    /** The JVM writes 0 here, and parsers do not look. */
    public static final int SPARE_BYTE = 65;

    /** {@code FLR\0}, and the major version of every JDK since 11. */
    private static final long MAGIC_AND_MAJOR = 0x464c_5200_0002L;

    private static final int SIZE = 8;
    private static final int CHECKPOINT = 16;
    private static final int METADATA = 24;
    private static final int START_NANOS = 32;
    private static final int DURATION = 40;
    private static final int START_TICKS = 48;
    private static final int FREQUENCY = 56;
    private static final int STATE = 64;

    public static boolean startsAt(ByteBuffer bytes, int at) {
        return at + Long.BYTES <= bytes.limit() && bytes.getLong(at) >>> 16 == MAGIC_AND_MAJOR;
    }

    /** Returns the header at the start of the buffer, or null if there is none. */
    public static @Nullable ChunkHeader read(ByteBuffer bytes) {
        if (bytes.limit() < LENGTH || !startsAt(bytes, 0) || bytes.getLong(FREQUENCY) <= 0) {
            return null;
        }
        return new ChunkHeader(
                bytes.getLong(SIZE),
                bytes.getLong(CHECKPOINT),
                bytes.getLong(METADATA),
                bytes.getLong(START_NANOS),
                bytes.getLong(DURATION),
                bytes.getLong(START_TICKS),
                bytes.getLong(FREQUENCY),
                bytes.get(STATE) == 0);
    }

    /** Makes the chunk at the start of a file, which has this header, end when a later one does. */
    public void lastThrough(ChunkHeader later, RandomAccessFile file) throws IOException {
        long nanos = Math.max(durationNanos, later.startNanos + later.durationNanos - startNanos);
        file.seek(DURATION);
        // In one write, since the file may be read meanwhile.
        file.write(ByteBuffer.allocate(Long.BYTES).putLong(nanos).array());
    }

    /** Rewrites the header in {@code chunk} as that of a finished chunk with this layout, which every reader takes. */
    public void finish(ByteBuffer chunk, long length, long checkpoint, long metadata) {
        chunk.putLong(SIZE, length).putLong(CHECKPOINT, checkpoint).putLong(METADATA, metadata);
        chunk.putLong(DURATION, durationNanos).put(STATE, (byte) 0).put(SPARE_BYTE, (byte) 0);
    }
}
