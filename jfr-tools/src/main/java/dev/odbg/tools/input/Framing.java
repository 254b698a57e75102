package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import java.nio.ByteBuffer;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The outline of a chunk in memory: each event starts with its size and type. JMC's parser trusts these, and hangs or
 * gives up where they are wrong, so they are checked and mended first. Nothing here reads an event's fields.
 */
public final class Framing {
    private static final int FILLER_LENGTH = 6;

    private final byte[] bytes;
    private final int length;
    private final Cursor in;
    private int end;
    private int cursor = ChunkHeader.LENGTH;
    private boolean damaged;

    public Framing(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = length;
        this.in = new Cursor(ByteBuffer.wrap(bytes, 0, length));
    }

    /** Makes the bytes a finished chunk that is safe to parse. Returns false if too little of it is left. */
    public boolean mend(ChunkHeader header) {
        NavigableSet<Integer> checkpoints = chain(header.checkpointOffset());
        int lastMetadata = 0;
        int lastCheckpoint = 0;
        for (end = ChunkHeader.LENGTH; end < length; ) {
            Integer landmark = checkpoints.higher(end);
            int limit = landmark == null ? length : landmark;
            while (end < limit) {
                long size = sizeAt(end);
                long type = in.number();
                if (size < in.position() - end || size > limit - end || type < 0) {
                    break;
                }
                lastMetadata = type == Cursor.METADATA ? end : lastMetadata;
                lastCheckpoint = type == Cursor.CHECKPOINT ? end : lastCheckpoint;
                end += (int) size;
            }
            if (end < limit) {
                damaged = true;
                if (landmark == null || limit - end < FILLER_LENGTH) {
                    break;
                }
                // A checkpoint is known to start an event, so reading can go on there.
                writeFiller(end, limit - end);
                end = limit;
            }
        }
        boolean hasMetadata = isEvent(header.metadataOffset(), Cursor.METADATA);
        if (checkpoints.isEmpty()) {
            // Events after the last checkpoint may name threads and strings that were never written.
            checkpoints = chain(lastCheckpoint);
            end = lastCheckpoint;
        }
        damaged |= !hasMetadata || end != length;
        if (checkpoints.isEmpty() || (!hasMetadata && lastMetadata == 0)) {
            return false;
        }
        header.finish(
                ByteBuffer.wrap(bytes), end, checkpoints.last(), hasMetadata ? header.metadataOffset() : lastMetadata);
        return true;
    }

    public boolean isDamaged() {
        return damaged;
    }

    /** Follows the parser, which has just read an event of this size and skips those of undeclared types. */
    public void passed(long size) {
        while (cursor < end) {
            long found = sizeAt(cursor);
            cursor += (int) found;
            if (found == size && in.number() > Cursor.CHECKPOINT) {
                return;
            }
        }
    }

    /** Hides the events that the parser has read and the one that it failed on. Returns false if none is left. */
    public boolean hideThroughFailure() {
        for (int event = ChunkHeader.LENGTH; event < end; ) {
            int size = (int) sizeAt(event);
            int typeAt = in.position();
            if (in.number() > Cursor.CHECKPOINT) {
                bytes[typeAt] = Cursor.METADATA;
                if (event >= cursor) {
                    cursor = event + size;
                    return true;
                }
            }
            event += size;
        }
        return false;
    }

    /** Returns the checkpoints that lead back from this one, and ends the chain where it goes astray. */
    private NavigableSet<Integer> chain(long last) {
        NavigableSet<Integer> checkpoints = new TreeSet<>();
        for (long offset = last; isEvent(offset, Cursor.CHECKPOINT); ) {
            checkpoints.add((int) offset);
            int deltaAt = in.skipNumbers(2).position();
            long delta = in.number();
            int deltaEnd = in.position();
            if (delta == 0) {
                break;
            }
            offset += delta;
            if (delta > 0 || !isEvent(offset, Cursor.CHECKPOINT)) {
                damaged = true;
                in.overwrite(deltaAt, deltaEnd, 0);
                break;
            }
        }
        return checkpoints;
    }

    private boolean isEvent(long offset, int type) {
        if (offset < ChunkHeader.LENGTH || offset >= length) {
            return false;
        }
        long size = sizeAt((int) offset);
        return size > 0 && size <= length - offset && in.number() == type;
    }

    /** An event of the metadata's type, which parsers skip unless the header points to it. */
    private void writeFiller(int offset, int size) {
        in.overwrite(offset, offset + FILLER_LENGTH - 1, size);
        bytes[offset + FILLER_LENGTH - 1] = Cursor.METADATA;
    }

    private long sizeAt(int offset) {
        return in.seek(offset).number();
    }
}
