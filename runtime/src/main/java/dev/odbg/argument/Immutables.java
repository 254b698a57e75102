package dev.odbg.argument;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;

/** The JDK's small values that print the same at any time, and refer to nothing of the application's. */
final class Immutables {
    private static final Set<Class<?>> CLASSES = Set.of(
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Float.class,
            UUID.class,
            Locale.class,
            BigInteger.class,
            BigDecimal.class);

    private static final int MOST_BITS = 512;

    private Immutables() {}

    static boolean has(Class<?> type) {
        // A clock ticks, and may wrap one of the application's.
        return CLASSES.contains(type)
                || (type.getPackageName().equals("java.time")
                        && !type.isArray()
                        && !InstantSource.class.isAssignableFrom(type)
                        && !Throwable.class.isAssignableFrom(type));
    }

    /** Whether one of them takes more memory than a held message is allowed for it. */
    static boolean isLarge(Object value) {
        return value instanceof BigDecimal decimal
                ? decimal.precision() > MOST_BITS / 4
                : value instanceof BigInteger whole && whole.bitLength() > MOST_BITS;
    }
}
