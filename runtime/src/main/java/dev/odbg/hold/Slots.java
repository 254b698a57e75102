package dev.odbg.hold;

import static java.util.Objects.requireNonNull;

import dev.odbg.argument.Unboxed;
import dev.odbg.events.message.Content;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The memory of a ring: a fixed number of messages in two arrays. One thread writes, with no lock. Any thread may read,
 * and knows by the message's number, which is written last and read twice, whether it got the whole of it.
 */
final class Slots {
    static final int ARGUMENTS = Content.STORED_ARGUMENTS;

    /** In the longs: the message's number, its time, its shape, and the bits of its unboxed arguments. */
    private static final int TIME = 1;

    private static final int SHAPE = 2;
    private static final int BITS = 3;

    /** In the objects: its destination, what it said, its place, and its other arguments. */
    private static final int SAID = 1;

    private static final int PLACE = 2;
    private static final int OBJECTS = 3;

    private static final int STRIDE = 3 + ARGUMENTS;
    private static final int BYTES_OF_SLOT = STRIDE * (Long.BYTES + Integer.BYTES);

    /** These arrays' headers, and the objects that every request with a ring has. */
    private static final int BYTES_AROUND = 400;

    /** A shape has the number of arguments, then two bits for the kind of each, and the text's bytes in its upper half. */
    private static final int KINDS = 4;

    private static final int WHOLE = 1;
    private static final int DOUBLE = 2;

    final int capacity;

    /** The bytes of the arrays and of the texts that they refer to. */
    long used;

    private final long[] longs;
    private final @Nullable Object[] objects;

    /** The capacity is a power of two. */
    Slots(int capacity) {
        this.capacity = capacity;
        this.used = emptyBytes(capacity);
        this.longs = new long[capacity * STRIDE];
        this.objects = new Object[capacity * STRIDE];
    }

    static long emptyBytes(int capacity) {
        return BYTES_AROUND + (long) capacity * BYTES_OF_SLOT;
    }

    /** Messages count from 1. Each argument is a snapshot or an {@link Unboxed} tag. */
    void put(
            long number,
            long time,
            HoldDestination from,
            Object said,
            Place place,
            int count,
            long textBytes,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        int at = start(number);
        longs[at] = 0;
        VarHandle.storeStoreFence();
        used += textBytes - (longs[at + SHAPE] >>> 32);
        longs[at + TIME] = time;
        longs[at + SHAPE] = (textBytes << 32)
                | count
                | put(at, 0, a, aBits)
                | put(at, 1, b, bBits)
                | put(at, 2, c, cBits)
                | put(at, 3, d, dBits);
        set(at, from);
        set(at + SAID, said);
        set(at + PLACE, place);
        VarHandle.storeStoreFence();
        longs[at] = number;
    }

    /** Returns null if the message is not here, or no longer. */
    @Nullable
    HeldMessage get(long number) {
        Slots copy = new Slots(1);
        if (!copyTo(copy, number)) {
            return null;
        }
        long shape = copy.longs[SHAPE];
        @Nullable Object[] arguments = new Object[(int) shape & 7];
        for (int i = 0; i < arguments.length; i++) {
            long kind = (shape >> (KINDS + 2 * i)) & 3;
            arguments[i] = Unboxed.value(
                    kind == WHOLE ? Unboxed.WHOLE : kind == DOUBLE ? Unboxed.DOUBLE : copy.objects[OBJECTS + i],
                    copy.longs[BITS + i]);
        }
        return new HeldMessage(
                (HoldDestination) requireNonNull(copy.objects[0]),
                copy.longs[TIME],
                (Place) requireNonNull(copy.objects[PLACE]),
                requireNonNull(copy.objects[SAID]),
                Arrays.asList(arguments));
    }

    /** Copies a message into an empty slot of slots that no other thread has yet, and returns whether it was here. */
    boolean copyTo(Slots other, long number) {
        int from = start(number);
        int to = other.start(number);
        if (longs[from] != number) {
            return false;
        }
        VarHandle.loadLoadFence();
        System.arraycopy(longs, from, other.longs, to, STRIDE);
        System.arraycopy(objects, from, other.objects, to, STRIDE);
        VarHandle.loadLoadFence();
        if (longs[from] != number) {
            Arrays.fill(other.longs, to, to + STRIDE, 0);
            Arrays.fill(other.objects, to, to + STRIDE, null);
            return false;
        }
        other.used += other.textBytes(number);
        return true;
    }

    /** Returns the bytes of a message's texts, or -1 if it is not here. */
    long textBytes(long number) {
        int at = start(number);
        return longs[at] == number ? longs[at + SHAPE] >>> 32 : -1;
    }

    private int start(long number) {
        return ((int) number & (capacity - 1)) * STRIDE;
    }

    /** Returns the argument's part of the shape. */
    private int put(int at, int index, @Nullable Object value, long bits) {
        int kind = value == Unboxed.WHOLE ? WHOLE : value == Unboxed.DOUBLE ? DOUBLE : 0;
        longs[at + BITS + index] = bits;
        set(at + OBJECTS + index, kind == 0 ? value : null);
        return kind << (KINDS + 2 * index);
    }

    /** Storing a reference into an old array costs the collector's barrier, and reading one does not. */
    private void set(int at, @Nullable Object value) {
        if (objects[at] != value) {
            objects[at] = value;
        }
    }
}
