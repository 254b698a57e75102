package dev.odbg.events.chunk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A position in a chunk's bytes, and the walk over its events. Each event starts with its size and then its type. */
public final class Cursor {
    public static final int METADATA = 0;
    public static final int CHECKPOINT = 1;

    /** How a string is encoded: as a reference to the pool, or as one number for each character. */
    static final int POOLED = 2;

    static final int CHARACTERS = 4;
    private static final int LAST_ENCODING = 5;

    static final int WINDOW = 1 << 16;

    /** The whole chunk, or the part of it that was last read from its file. */
    private final ByteBuffer window;

    /** The whole chunk if it is in an array, which is quicker to read than its buffer; else empty. */
    private final byte[] array;

    private final StoredChunk.@Nullable Bytes file;
    private final long offsetInFile;
    private final int length;
    private int windowStart;
    private int at;
    private int eventStart;
    private int eventEnd = ChunkHeader.LENGTH;

    public Cursor(ByteBuffer chunk) {
        this(chunk, null, 0, chunk.limit());
    }

    Cursor(StoredChunk.Bytes file, long offsetInFile, int length) {
        this(ByteBuffer.allocate(Math.min(WINDOW, length)).limit(0), file, offsetInFile, length);
    }

    private Cursor(ByteBuffer window, StoredChunk.@Nullable Bytes file, long offsetInFile, int length) {
        this.window = window;
        this.array = file == null && window.hasArray() && window.arrayOffset() == 0 ? window.array() : new byte[0];
        this.file = file;
        this.offsetInFile = offsetInFile;
        this.length = length;
    }

    /** Moves to the first field of the next event and returns its type, or -1 if no whole event follows. */
    public long nextEvent() {
        return eventAt(eventEnd);
    }

    /** As {@link #nextEvent}, for the event at an offset that may be wrong. */
    public long eventAt(long offset) {
        long size = offset < ChunkHeader.LENGTH || offset >= length
                ? 0
                : seek((int) offset).number();
        long type = size <= 0 || size > length - offset ? -1 : number();
        if (type < 0 || at > offset + size) {
            return -1;
        }
        eventStart = (int) offset;
        eventEnd = (int) (offset + size);
        return type;
    }

    public int eventStart() {
        return eventStart;
    }

    public int eventEnd() {
        return eventEnd;
    }

    public int position() {
        return at;
    }

    public Cursor seek(int position) {
        at = position;
        return this;
    }

    /** Reads one of JFR's variable-length numbers, or returns -1 past the end. */
    public long number() {
        int start = at;
        if (start < length - 1 && start < array.length - 1) {
            // Most sizes, types and keys take one byte or two.
            int first = array[start];
            if (first >= 0) {
                at = start + 1;
                return first;
            }
            if (array[start + 1] >= 0) {
                at = start + 2;
                return (first & 0x7f) | (array[start + 1] << 7);
            }
        }
        return longNumber();
    }

    private long longNumber() {
        long value = 0;
        for (int shift = 0; at < length; shift += 7) {
            byte next = nextByte();
            if (shift == 56) {
                return value | ((long) next << shift);
            }
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        return -1;
    }

    public Cursor skipNumbers(int count) {
        for (int i = 0; i < count; i++) {
            number();
        }
        return this;
    }

    /** Reads how many things follow, and throws {@link IllegalArgumentException} if they could not fit. */
    int count() {
        long count = number();
        if (count < 0 || count > length - at) {
            throw new IllegalArgumentException("a count of " + count + " before byte " + at);
        }
        return (int) count;
    }

    /** Steps over a string, and returns its key if it is pooled, else -1. Throws as {@link #count} does. */
    long skipText() {
        long encoding = number();
        if (encoding < 0 || encoding > LAST_ENCODING) {
            throw new IllegalArgumentException("no string before byte " + at);
        }
        if (encoding == CHARACTERS) {
            skipNumbers(count());
        } else if (encoding > POOLED) {
            int bytes = count();
            at += bytes;
        }
        return encoding == POOLED ? number() : -1;
    }

    /** Reads a string well enough to compare it with ASCII, and if asked writes stars over it. A pooled one is empty. */
    String text(boolean mask) {
        long encoding = number();
        skipNumbers(encoding == POOLED ? 1 : 0);
        StringBuilder text = new StringBuilder();
        for (int left = encoding > POOLED ? count() : 0; left > 0; left--) {
            int start = at;
            text.append((char) number());
            at = encoding == CHARACTERS ? at : start + 1;
            if (mask) {
                overwrite(start, at, '*');
            }
        }
        return text.toString();
    }

    /** Writes a number over the bytes from {@code start} to {@code end}, padded to fill them. In memory only. */
    public void overwrite(int start, int end, long value) {
        long rest = value;
        for (int i = start; i < end; i++, rest >>>= 7) {
            // A ninth byte has eight bits of the number.
            window.put(i - windowStart, (byte) (i - start == 8 ? rest : (rest & 0x7f) | (i < end - 1 ? 0x80 : 0)));
        }
    }

    /** Hands the sink these bytes, in as many pieces as it takes. */
    void copy(int start, int end, ChunkWriter.Sink sink) {
        for (int from = start; from < end; ) {
            int index = indexOf(from);
            int count = Math.min(end - from, window.limit() - index);
            sink.write(window.slice(index, count));
            from += count;
        }
    }

    private byte nextByte() {
        int position = at++;
        return position < array.length ? array[position] : window.get(file == null ? position : indexOf(position));
    }

    @SuppressWarnings("ByteBufferBackingArray") // The window over a file is allocated here.
    private int indexOf(int position) {
        if (file != null && (position < windowStart || position - windowStart >= window.limit())) {
            windowStart = position;
            window.limit(Math.min(WINDOW, length - position));
            try {
                file.read(offsetInFile + position, window.array(), window.limit());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return position - windowStart;
    }
}
