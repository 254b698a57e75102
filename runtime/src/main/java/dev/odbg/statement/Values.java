package dev.odbg.statement;

import dev.odbg.console.Nesting;
import dev.odbg.events.text.BoundedText;
import java.lang.reflect.Array;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the program's values into text, whatever their {@code toString} does. */
public final class Values {
    /** Counts, ids and sizes are mostly small. Filled as they are met; threads may race, as strings are immutable. */
    private static final @Nullable String[] SMALL_NUMBERS = new String[1024];

    private Values() {}

    public static String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Long || value instanceof Integer) {
            return whole(((Number) value).longValue());
        }
        if (value == null || value instanceof Boolean || value instanceof Double || value instanceof Character) {
            return String.valueOf(value);
        }
        return value.getClass().isArray() ? array(value) : guarded(value);
    }

    static String whole(long number) {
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
    private static String guarded(Object value) {
        int[] depth = Nesting.enter();
        try {
            return Nesting.isTooDeep(depth) ? Guarded.TOO_DEEP : String.valueOf(value.toString());
        } catch (Throwable e) {
            return Guarded.threw(value.getClass().getName() + ".toString()", e);
        } finally {
            Nesting.leave(depth);
        }
    }

    private static String array(Object array) {
        BoundedText out = new BoundedText();
        String failure = Guarded.run(
                "printing an array", () -> addArray(out, array, Collections.newSetFromMap(new IdentityHashMap<>(4))));
        return out.add(failure == null ? "" : failure).toString();
    }

    private static void addArray(BoundedText out, Object array, Set<Object> enclosing) {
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
                addArray(out, element, enclosing);
            } else {
                out.add(text(element));
            }
        }
        out.add("]");
        enclosing.remove(array);
    }
}
