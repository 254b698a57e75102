package dev.odbg.tools.input;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a chunk in memory: each event starts with its size and type. JMC's parser trusts these, and hangs, gives
 * up or skips messages where they are wrong, so they are checked and mended before it gets to them.
 */
public final class Framing {
    /** A size and a type. */
    private static final int SHORTEST_FILLER = 2;

    private static final int LONGEST_SIZE = 5;

    /** Picks the events that the parser is not to see. It picks none whose fields do not end at {@code end}. */
    public interface Unwanted {
        Unwanted NONE = (type, firstField, end) -> false;

        boolean test(long type, int firstField, int end);
    }

    private final byte[] bytes;
    private final int length;
    private final Cursor in;

    /** Where events are known to start, and the end. */
    private NavigableSet<Integer> landmarks = new TreeSet<>();

    private @Nullable Metadata metadata;
    private @Nullable Soundness soundness;
    private int end;
    private boolean damaged;

    public Framing(byte[] bytes, int length) {
        this.bytes = bytes;
        this.length = length;
        this.in = new Cursor(ByteBuffer.wrap(bytes, 0, length));
    }

    /** Makes the bytes a finished chunk that leads to its metadata and constants. Returns false if it has none. */
    public boolean mend(ChunkHeader header) {
        landmarks = chain(header.checkpointOffset());
        end = length;
        int metadataOffset = in.eventAt(header.metadataOffset()) == Cursor.METADATA
                ? (int) header.metadataOffset()
                : last(Cursor.METADATA);
        if (landmarks.isEmpty()) {
            // Events after the last checkpoint may name threads and strings that were never written.
            end = last(Cursor.CHECKPOINT);
            landmarks = chain(end);
        }
        damaged |= metadataOffset != header.metadataOffset() || end != length;
        if (landmarks.isEmpty() || metadataOffset == 0) {
            return false;
        }
        header.finish(ByteBuffer.wrap(bytes), end, landmarks.last(), metadataOffset);
        landmarks.addAll(List.of(Math.min(metadataOffset, end), end));
        try {
            metadata = RecentMetadata.of(bytes, metadataOffset);
            soundness = Soundness.of(bytes, length, metadata);
            return true;
        } catch (IllegalArgumentException damagedMetadata) {
            return false;
        }
    }

    public boolean isDamaged() {
        return damaged;
    }

    /** Returns that of the mended chunk. */
    public Metadata metadata() {
        return requireNonNull(metadata);
    }

    /**
     * Makes the events of the mended chunk safe to parse. Each stretch of damaged or unwanted ones is covered with one that
     * the parser skips. Returns how many were unwanted.
     */
    public int checkEvents(Unwanted unwanted) {
        int hidden = 0;
        int at = ChunkHeader.LENGTH;
        int coverFrom = at;
        int previous = at;
        for (int limit : landmarks.headSet(end, true)) {
            while (at < limit) {
                long type = in.eventAt(at);
                int next = in.eventEnd();
                boolean framed = type >= 0 && next <= limit;
                if (framed && type > Cursor.CHECKPOINT && unwanted.test(type, in.position(), next)) {
                    hidden++;
                } else if (framed && (soundness == null || soundness.fits(type, in.position(), next))) {
                    cover(coverFrom, at);
                    coverFrom = next;
                } else {
                    damaged = true;
                    if (restoreSize(at, limit)) {
                        continue;
                    }
                    next = soundness == null ? limit : soundness.next(at + SHORTEST_FILLER, limit);
                    coverFrom = next - coverFrom < SHORTEST_FILLER ? previous : coverFrom;
                }
                previous = at;
                at = next;
            }
        }
        cover(coverFrom, at);
        return hidden;
    }

    /** Hides this many events, which the parser has read, and the one that it failed on. Returns false if there is none. */
    public boolean hideThroughFailure(int read) {
        int left = read;
        for (long type = in.eventAt(ChunkHeader.LENGTH); type >= 0 && in.eventEnd() <= end; type = in.nextEvent()) {
            if (type > Cursor.CHECKPOINT) {
                bytes[in.seek(in.eventStart()).skipNumbers(1).position()] = Cursor.METADATA;
                if (left-- == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Gives the event the size of its fields, if the size is what was changed. Returns whether it did. */
    private boolean restoreSize(int offset, int limit) {
        int byFields = soundness == null ? -1 : soundness.trueEnd(offset, limit);
        // If another event starts among the fields, it is they that have grown.
        if (soundness == null || byFields < 0 || soundness.next(offset + SHORTEST_FILLER, byFields) < byFields) {
            return false;
        }
        int sizeEnd = in.seek(offset).skipNumbers(1).position();
        in.overwrite(offset, sizeEnd, byFields - offset);
        return in.eventAt(offset) >= 0 && in.eventEnd() == byFields;
    }

    /** Returns the offset of the last event of this type that the sizes lead to, or 0. */
    private int last(int wanted) {
        int last = 0;
        for (int at = ChunkHeader.LENGTH; at < length; ) {
            long type = in.eventAt(at);
            // An event that was wiped has the metadata's type too, and no time.
            last = type == wanted && (type != Cursor.METADATA || in.number() != 0) ? at : last;
            int limit = Objects.requireNonNullElse(landmarks.higher(at), length);
            at = type < 0 ? limit : Math.min(in.eventEnd(), limit);
        }
        return last;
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

    /** Writes an event of the metadata's type, which parsers skip unless the header points to it. */
    private void cover(int from, int to) {
        if (from < to) {
            int typeAt = from + Math.min(LONGEST_SIZE, to - from - 1);
            in.overwrite(from, typeAt, to - from);
            bytes[typeAt] = Cursor.METADATA;
        }
    }
}
