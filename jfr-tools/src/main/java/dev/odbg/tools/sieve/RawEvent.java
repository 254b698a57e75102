package dev.odbg.tools.sieve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.Cursor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The bytes of one event after another, split into fields. Any method may throw if they are damaged. */
final class RawEvent {
    private static final int NULL = 0;
    private static final int EMPTY = 1;
    private static final int POOLED = 2;
    private static final int UTF8 = 3;
    private static final int CHARACTERS = 4;
    private static final int LATIN1 = 5;

    /** Set in all bytes of a number but the last, and in no byte of ASCII. */
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    final byte[] bytes;
    private final ByteBuffer words;
    private final Cursor in;
    private final LongFunction<@Nullable Object> pool;

    /** Where each field starts, and then where the last one ends. */
    private int[] starts = new int[0];

    RawEvent(byte[] bytes, LongFunction<@Nullable Object> pool) {
        this.bytes = bytes;
        this.words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.in = new Cursor(ByteBuffer.wrap(bytes));
        this.pool = pool;
    }

    /** Moves to an event, and returns whether its fields end where it does. */
    boolean split(boolean[] isText, int first, int end) {
        if (starts.length <= isText.length) {
            starts = new int[isText.length + 1];
        }
        int at = first;
        for (int field = 0; field < isText.length; field++) {
            starts[field] = at;
            at = isText[field] ? afterText(at, end) : afterNumber(at);
        }
        starts[isText.length] = at;
        return at == end;
    }

    int start(int field) {
        return starts[field];
    }

    int end(int field) {
        return starts[field + 1];
    }

    /** Also for a field that the event lacks. */
    boolean isNull(int field) {
        return field < 0 || bytes[starts[field]] == NULL;
    }

    /** Returns where the characters start if they are all ASCII and stand in the event itself, else -1. */
    int asciiStart(int field) {
        int start = starts[field];
        int from = bytes[start] > POOLED ? afterNumber(start + 1) : -1;
        return from >= 0 && isAscii(from, end(field)) ? from : -1;
    }

    boolean isPooled(int field) {
        return bytes[starts[field]] == POOLED;
    }

    /** Throws for null, and for a string that the pool lacks. */
    String text(int field) {
        int encoding = bytes[starts[field]];
        long number = encoding > EMPTY ? in.seek(starts[field] + 1).number() : 0;
        return switch (encoding) {
            case EMPTY -> "";
            case POOLED -> (String) requireNonNull(pool.apply(number));
            case UTF8 -> new String(bytes, in.position(), (int) number, UTF_8);
            case LATIN1 -> new String(bytes, in.position(), (int) number, ISO_8859_1);
            case CHARACTERS -> characters((int) number, end(field));
            default -> throw new IllegalArgumentException("no text at byte " + starts[field]);
        };
    }

    /** Returns up to eight bytes from this position, without those from {@code end} on. */
    long word(int at, int end) {
        long word = words.getLong(at);
        return end - at >= Long.BYTES ? word : word & ~(-1L << (Byte.SIZE * (end - at)));
    }

    private String characters(int count, int end) {
        if (end - in.position() == count) {
            return new String(bytes, in.position(), count, ISO_8859_1);
        }
        char[] characters = new char[count];
        for (int i = 0; i < count; i++) {
            characters[i] = (char) in.number();
        }
        return new String(characters);
    }

    private int afterNumber(int at) {
        return bytes[at] >= 0
                ? at + 1
                : at + 1 + Long.numberOfTrailingZeros(~words.getLong(at) & HIGH_BITS) / Byte.SIZE;
    }

    private int afterText(int at, int end) {
        int encoding = bytes[at];
        if (encoding == NULL || encoding == EMPTY) {
            return at + 1;
        }
        int from = afterNumber(at + 1);
        if (encoding == POOLED) {
            return from;
        }
        long count = from == at + 2 ? bytes[at + 1] : in.seek(at + 1).number();
        if (encoding < 0 || encoding > LATIN1 || count < 0 || count > end - from) {
            throw new IllegalArgumentException("a damaged string");
        }
        return encoding != CHARACTERS || isAscii(from, from + (int) count)
                ? from + (int) count
                : in.seek(from).skipNumbers((int) count).position();
    }

    private boolean isAscii(int from, int to) {
        long all = 0;
        int at = from;
        for (; to - at > Long.BYTES; at += Long.BYTES) {
            all |= words.getLong(at);
        }
        return ((all | word(at, to)) & HIGH_BITS) == 0;
    }
}
