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

    /** Picks the events that the parser is not to see. */
    public interface Unwanted {
        boolean test(long type, int firstField, int end);
    }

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
            for (long type = in.eventAt(end); type >= 0 && in.eventEnd() <= limit; type = in.nextEvent()) {
                lastMetadata = type == Cursor.METADATA ? end : lastMetadata;
                lastCheckpoint = type == Cursor.CHECKPOINT ? end : lastCheckpoint;
                end = in.eventEnd();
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
        boolean hasMetadata = in.eventAt(header.metadataOffset()) == Cursor.METADATA;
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

    /** Covers each stretch of unwanted events with one that the parser skips, and returns how many those were. */
    public int hide(Unwanted unwanted) {
        int hidden = 0;
        int from = ChunkHeader.LENGTH;
        int to = from;
        for (long type = in.eventAt(from); type >= 0 && in.eventEnd() <= end; type = in.nextEvent()) {
            if (type > Cursor.CHECKPOINT
                    && in.eventEnd() - to >= FILLER_LENGTH
                    && unwanted.test(type, in.position(), in.eventEnd())) {
                hidden++;
            } else {
                cover(from, to);
                from = in.eventEnd();
            }
            to = in.eventEnd();
        }
        cover(from, to);
        return hidden;
    }

    /** Follows the parser, which has just read an event of this size and skips those of undeclared types. */
    public void passed(long size) {
        for (boolean found = false; !found && cursor < end; cursor = in.eventEnd()) {
            long type = in.eventAt(cursor);
            found = type < 0 || (type > Cursor.CHECKPOINT && in.eventEnd() - cursor == size);
        }
    }

    /** Hides the events that the parser has read and the one that it failed on. Returns false if none is left. */
    public boolean hideThroughFailure() {
        for (long type = in.eventAt(ChunkHeader.LENGTH); type >= 0 && in.eventEnd() <= end; type = in.nextEvent()) {
            if (type > Cursor.CHECKPOINT) {
                bytes[in.seek(in.eventStart()).skipNumbers(1).position()] = Cursor.METADATA;
                if (in.eventStart() >= cursor) {
                    cursor = in.eventEnd();
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the checkpoints that lead back from this one, and ends the chain where it goes astray. */
    private NavigableSet<Integer> chain(long last) {
        NavigableSet<Integer> checkpoints = new TreeSet<>();
        for (long offset = last; in.eventAt(offset) == Cursor.CHECKPOINT; ) {
            checkpoints.add((int) offset);
            int deltaAt = in.skipNumbers(2).position();
            long delta = in.number();
            int deltaEnd = in.position();
            if (delta == 0) {
                break;
            }
            offset += delta;
            if (delta > 0 || in.eventAt(offset) != Cursor.CHECKPOINT) {
                damaged = true;
                in.overwrite(deltaAt, deltaEnd, 0);
                break;
            }
        }
        return checkpoints;
    }

    private void cover(int from, int to) {
        if (from < to) {
            writeFiller(from, to - from);
        }
    }

    /** An event of the metadata's type, which parsers skip unless the header points to it. */
    private void writeFiller(int offset, int size) {
        in.overwrite(offset, offset + FILLER_LENGTH - 1, size);
        bytes[offset + FILLER_LENGTH - 1] = Cursor.METADATA;
    }
}
