package dev.odbg.argument;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Nesting;
import dev.odbg.events.message.BoundedText;
import java.lang.reflect.Array;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the program's values into text, whatever their {@code toString} does. */
public final class ArgumentText {
    /** What logging libraries print for a value whose {@code toString} throws. */
    public static final String LOGGER_FAILURE = "[FAILED toString()]";

    /** Counts, ids and sizes are mostly small. Filled as they are met; threads may race, as strings are immutable. */
    private static final @Nullable String[] SMALL_NUMBERS = new String[1024];

    private static final int USUAL_STACK_TRACE = 2_048;

    private ArgumentText() {}

    public static String text(@Nullable Object value) {
        return text(value, null);
    }

    /** {@code ifItThrows} stands for a value whose {@code toString} throws, in place of odbg's own placeholder. */
    public static String text(@Nullable Object value, @Nullable String ifItThrows) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Long || value instanceof Integer) {
            return whole(((Number) value).longValue());
        }
        if (value == null || value instanceof Boolean || value instanceof Double || value instanceof Character) {
            return String.valueOf(value);
        }
        return value.getClass().isArray() ? array(value, ifItThrows) : guarded(value, ifItThrows);
    }

    /**
     * Returns what a held message keeps of a value: the value if it is immutable or an {@link Unboxed} tag, else its text,
     * or past the {@link TextBudget} its class. {@code now} is a recent {@link System#nanoTime}.
     */
    public static @Nullable Object snapshot(
            @Nullable Object value, String template, long now, @Nullable String ifItThrows) {
        boolean asItIs = value == null || value == Unboxed.WHOLE || value instanceof String || value == Unboxed.DOUBLE;
        return asItIs ? value : snapshotOfObject(requireNonNull(value), template, now, ifItThrows);
    }

    private static Object snapshotOfObject(Object value, String template, long now, @Nullable String ifItThrows) {
        if (value instanceof Boolean || value instanceof Long || value instanceof Integer || value instanceof Double) {
            return value;
        }
        // A constant would keep its class loader, and its text is mostly its name.
        if (value instanceof Enum<?>) {
            return guarded(value, ifItThrows);
        }
        TextBudget.Account account = TextBudget.accountOf(template, value.getClass(), now);
        if (account.immutable && !Immutables.isLarge(value)) {
            return value;
        }
        if (!account.allows(now)) {
            return account.placeholder;
        }
        boolean timed = account.needsTiming(now);
        long start = timed ? System.nanoTime() : 0;
        String text = text(value, ifItThrows);
        if (timed) {
            account.charge(start, System.nanoTime(), text);
        } else {
            account.noteUntimed(text);
        }
        return text;
    }

    static String heldStackTrace(Throwable thrown, String template) {
        long start = System.nanoTime();
        TextBudget.Account account = TextBudget.accountOf(template, thrown.getClass(), start);
        if (!account.allows(start)) {
            return account.placeholder;
        }
        String text = stackTrace(thrown);
        account.charge(start, System.nanoTime(), text);
        return text;
    }

    static String stackTrace(Throwable thrown) {
        BoundedText text = new BoundedText(USUAL_STACK_TRACE);
        String failure = Guarded.run(
                thrown.getClass().getName() + ".printStackTrace()",
                () -> thrown.printStackTrace(new BoundedWriter(text).lines()));
        return text.add(failure == null ? "" : failure).toString();
    }

    /** Returns null for a value that is not one of the JDK's simplest, or that does not suit the specifier. */
    static @Nullable String formatted(String specifier, @Nullable Object value) {
        boolean simple = value instanceof Long
                || value instanceof Integer
                || value instanceof Double
                || value instanceof Float
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof String;
        try {
            return simple ? String.format(Locale.ROOT, specifier, value) : null;
        } catch (IllegalFormatException e) {
            return null;
        }
    }

    /** Returns the text of what {@link Unboxed} passed on as a tag and bits. */
    public static String text(@Nullable Object tag, long bits, @Nullable String ifItThrows) {
        if (tag == Unboxed.WHOLE) {
            return whole(bits);
        }
        return tag == Unboxed.DOUBLE ? Double.toString(Double.longBitsToDouble(bits)) : text(tag, ifItThrows);
    }

    private static String whole(long number) {
        if (number < 0 || number >= SMALL_NUMBERS.length) {
            return number == (int) number ? Integer.toString((int) number) : Long.toString(number);
        }
        String text = SMALL_NUMBERS[(int) number];
        if (text == null) {
            text = Integer.toString((int) number);
            SMALL_NUMBERS[(int) number] = text;
        }
        return text;
    }

    /** {@link Guarded#run} without its lambda, since objects are common arguments. */
    private static String guarded(Object value, @Nullable String ifItThrows) {
        int[] depth = Nesting.enter();
        try {
            return Nesting.isTooDeep(depth) ? Guarded.TOO_DEEP : String.valueOf(value.toString());
        } catch (Throwable e) {
            return ifItThrows != null
                    ? ifItThrows
                    : Guarded.threw(value.getClass().getName() + ".toString()", e);
        } finally {
            Nesting.leave(depth);
        }
    }

    private static String array(Object array, @Nullable String ifItThrows) {
        BoundedText out = new BoundedText();
        String failure = Guarded.run(
                "printing an array",
                () -> addArray(out, array, Collections.newSetFromMap(new IdentityHashMap<>(4)), ifItThrows));
        return out.add(failure == null ? "" : failure).toString();
    }

    private static void addArray(BoundedText out, Object array, Set<Object> enclosing, @Nullable String ifItThrows) {
        if (!enclosing.add(array)) {
            out.add("[...]");
            return;
        }
        out.add("[");
        int length = Array.getLength(array);
        for (int i = 0; i < length && !out.isCut(); i++) {
            Object element = Array.get(array, i);
            out.add(i == 0 ? "" : ", ");
            if (element != null && element.getClass().isArray()) {
                addArray(out, element, enclosing, ifItThrows);
            } else {
                out.add(text(element, ifItThrows));
            }
        }
        out.add("]");
        enclosing.remove(array);
    }
}
