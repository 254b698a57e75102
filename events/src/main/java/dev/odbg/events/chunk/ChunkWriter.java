package dev.odbg.events.chunk;

import java.nio.ByteBuffer;

/** Lays some events of a chunk out as a new chunk, and mends the offsets that lead to its constants and metadata. */
public final class ChunkWriter {
    /** Takes the new chunk's bytes in order. */
    public interface Sink {
        /** The buffer is the sink's only during the call. */
        void write(ByteBuffer bytes);
    }

    private final Cursor source;
    private final Sink sink;
    private int length = ChunkHeader.LENGTH;
    private int lastCheckpoint;
    private int metadata;

    /** The source's bytes that are yet to be written. Events that follow each other are copied at once. */
    private int pendingStart;

    private int pendingEnd;

    /** The sink gets what follows the header. */
    public ChunkWriter(Cursor source, Sink sink) {
        this.source = source;
        this.sink = sink;
    }

    /** Adds the event, of this type, that the cursor has just moved to. */
    public void add(long type, Cursor event) {
        int start = length;
        if (type == Cursor.CHECKPOINT) {
            // After time and duration comes the way back to the checkpoint before.
            int linkStart = Math.min(event.skipNumbers(2).position(), event.eventEnd());
            int linkEnd = Math.min(event.skipNumbers(1).position(), event.eventEnd());
            ByteBuffer link = ByteBuffer.allocate(linkEnd - linkStart);
            new Cursor(link).overwrite(0, link.limit(), lastCheckpoint == 0 ? 0 : lastCheckpoint - start);
            copy(event.eventStart(), linkStart);
            flush();
            sink.write(link);
            copy(linkEnd, event.eventEnd());
            lastCheckpoint = start;
        } else {
            copy(event.eventStart(), event.eventEnd());
            metadata = type == Cursor.METADATA ? start : metadata;
        }
        length += event.eventEnd() - event.eventStart();
    }

    public int length() {
        return length;
    }

    /** Writes the rest, and returns the header to put in front. */
    public byte[] finish(ChunkHeader original) {
        flush();
        ByteBuffer header = ByteBuffer.allocate(ChunkHeader.LENGTH);
        source.copy(0, ChunkHeader.LENGTH, header::put);
        original.finish(header.flip(), length, lastCheckpoint, metadata);
        return header.array();
    }

    private void copy(int start, int end) {
        if (start != pendingEnd) {
            flush();
            pendingStart = start;
        }
        pendingEnd = end;
    }

    private void flush() {
        source.copy(pendingStart, pendingEnd, sink);
        pendingStart = pendingEnd;
    }
}
