package dev.odbg.tools.sieve;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what was worked out from a string, by its bytes in the event: its characters, or its key in the pool. */
final class FieldCache<T> {
    private static final int BITS = 11;
    private static final int LONGEST = 512;

    /** The first and last eight bytes are all of most keys, so that few need an array. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Entry<T>(int length, long head, long tail, byte @Nullable [] whole, T value) {}

    @SuppressWarnings("unchecked") // An array cannot be made with a type argument.
    private final @Nullable Entry<T>[] entries = (Entry<T>[]) new Entry<?>[1 << BITS];

    private final Function<String, T> workOut;

    FieldCache(Function<String, T> workOut) {
        this.workOut = workOut;
    }

    T get(RawEvent event, int field) {
        int start = event.start(field);
        int end = event.end(field);
        long head = event.word(start, end);
        long tail = event.word(Math.max(start, end - Long.BYTES), end);
        long hash = (head * 31 + Long.rotateLeft(tail, 29)) * 0x9e37_79b9_7f4a_7c15L;
        int slot = (int) (hash >>> (Long.SIZE - BITS));
        Entry<T> entry = entries[slot];
        if (entry != null
                && entry.head == head
                && entry.tail == tail
                && entry.length == end - start
                && (entry.whole == null || Arrays.equals(entry.whole, 0, entry.length, event.bytes, start, end))) {
            return entry.value;
        }
        T value = workOut.apply(event.text(field));
        if (end - start <= LONGEST) {
            byte[] whole = end - start > 2 * Long.BYTES ? Arrays.copyOfRange(event.bytes, start, end) : null;
            entries[slot] = new Entry<>(end - start, head, tail, whole, value);
        }
        return value;
    }
}
