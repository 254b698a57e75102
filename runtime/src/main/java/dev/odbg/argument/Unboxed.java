package dev.odbg.argument;

import org.jspecify.annotations.Nullable;

/**
 * Passes a boxed number on as a tag and its bits. The box then has no use left in the caller, and the JIT never
 * allocates it.
 */
public final class Unboxed {
    public static final Object WHOLE = new Object();
    public static final Object DOUBLE = new Object();

    private Unboxed() {}

    /** Returns a tag for a number, and anything else as it is. */
    public static @Nullable Object tag(@Nullable Object value) {
        return value instanceof Long || value instanceof Integer ? WHOLE : value instanceof Double ? DOUBLE : value;
    }

    public static long bits(@Nullable Object value) {
        if (value instanceof Long whole) {
            return whole;
        }
        if (value instanceof Integer whole) {
            return whole;
        }
        return value instanceof Double real ? Double.doubleToRawLongBits(real) : 0;
    }

    /** Returns something that prints as the original value does. */
    public static @Nullable Object value(@Nullable Object tag, long bits) {
        return tag == WHOLE || tag == DOUBLE ? ArgumentText.text(tag, bits, null) : tag;
    }
}
