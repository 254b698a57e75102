package dev.odbg.tools.input;

import dev.odbg.events.chunk.Cursor;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Splits one event after another into its fields, eight bytes at a time, if these are all numbers and strings. Any method
 * may throw if the bytes are damaged, or are among the array's last.
 */
public class FlatEvent {
    protected static final int NULL = 0;
    protected static final int EMPTY = 1;
    protected static final int POOLED = 2;
    protected static final int UTF8 = 3;
    protected static final int CHARACTERS = 4;
    protected static final int LATIN1 = 5;

    /** Set in all bytes of a number but the last, and in no byte of ASCII. */
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    public final byte[] bytes;
    protected final Cursor in;

    /** Where each field starts, and then where the last one ends. */
    private int[] starts = new int[0];

    protected FlatEvent(byte[] bytes) {
        this.bytes = bytes;
        this.in = new Cursor(ByteBuffer.wrap(bytes));
    }

    /** Moves to an event, and returns whether its fields end where it does. */
    public final boolean split(boolean[] isText, int first, int end) {
        if (starts.length <= isText.length) {
            starts = new int[isText.length + 1];
        }
        int at = first;
        for (int field = 0; field < isText.length; field++) {
            starts[field] = at;
            // The usual cases stand here, since a call for each field would be most of the cost.
            int head = bytes[at];
            if (head == NULL || head == EMPTY) {
                at++;
            } else if (!isText[field]) {
                at = afterNumber(at);
            } else if (head == POOLED) {
                at = afterNumber(at + 1);
            } else if (head == CHARACTERS && isShortAscii(at + 1)) {
                at += 2 + bytes[at + 1];
            } else {
                at = afterInlineText(at, end);
            }
        }
        starts[isText.length] = at;
        return at == end;
    }

    public final int start(int field) {
        return starts[field];
    }

    public final int end(int field) {
        return starts[field + 1];
    }

    /** Returns up to eight bytes from this position, without those from {@code end} on. */
    public final long word(int at, int end) {
        return end - at >= Long.BYTES ? wordAt(at) : wordAt(at) & ~(-1L << (Byte.SIZE * (end - at)));
    }

    protected final int afterNumber(int at) {
        return bytes[at] >= 0 ? at + 1 : at + 1 + Long.numberOfTrailingZeros(~wordAt(at) & HIGH_BITS) / Byte.SIZE;
    }

    protected final boolean isAscii(int from, int to) {
        long all = 0;
        int at = from;
        for (; to - at > Long.BYTES; at += Long.BYTES) {
            all |= wordAt(at);
        }
        return ((all | word(at, to)) & HIGH_BITS) == 0;
    }

    /** Whether a count of up to 15 stands here, and that many ASCII characters after it. */
    private boolean isShortAscii(int at) {
        if (at > bytes.length - 2 * Long.BYTES) {
            return false;
        }
        long low = wordAt(at) & HIGH_BITS;
        long high = wordAt(at + Long.BYTES) & HIGH_BITS;
        int bits = Long.numberOfTrailingZeros(low);
        bits += (bits / Long.SIZE) * Long.numberOfTrailingZeros(high);
        return (bytes[at] & 0xff) < bits / Byte.SIZE;
    }

    private int afterInlineText(int at, int end) {
        int encoding = bytes[at];
        int from = afterNumber(at + 1);
        long count = from == at + 2 ? bytes[at + 1] : in.seek(at + 1).number();
        if (encoding < 0 || encoding > LATIN1 || count < 0 || count > end - from) {
            throw new IllegalArgumentException("a damaged string");
        }
        return encoding != CHARACTERS || isAscii(from, from + (int) count)
                ? from + (int) count
                : in.seek(from).skipNumbers((int) count).position();
    }

    private long wordAt(int at) {
        return (long) WORDS.get(bytes, at);
    }
}
