package dev.odbg.tools.order;

import java.nio.ByteBuffer;

/** The records of one chunk in one buffer, followed by an index of them in time order, and a cursor on that index. */
final class SortedRun {
    static final int RECORD_HEAD = Integer.BYTES + 1;
    static final int INDEX_ENTRY = Long.BYTES + Integer.BYTES;

    private final ByteBuffer buffer;
    private final long clockOrigin;
    private final int indexEnd;
    private int cursor;
    private long key;

    /** Where the run stands among all runs, which decides between equal times. */
    long sequence;

    int chunkNumber;

    SortedRun(ByteBuffer buffer, int indexStart, long clockOrigin) {
        this.buffer = buffer;
        this.clockOrigin = clockOrigin;
        this.indexEnd = buffer.position();
        this.cursor = indexStart;
        this.key = buffer.getLong(indexStart);
    }

    ByteBuffer buffer() {
        return buffer;
    }

    /** Returns the time of the next record on its JVM's own clock. */
    long key() {
        return key;
    }

    long wallTime() {
        return key + clockOrigin;
    }

    /** Passes the next record on. Returns false if that was the last. */
    boolean emit(RecordSink out) {
        int record = buffer.getInt(cursor + Long.BYTES);
        out.accept(wallTime(), buffer.get(record + Integer.BYTES), buffer, record + RECORD_HEAD, buffer.getInt(record));
        cursor += INDEX_ENTRY;
        if (cursor == indexEnd) {
            return false;
        }
        key = buffer.getLong(cursor);
        return true;
    }
}
