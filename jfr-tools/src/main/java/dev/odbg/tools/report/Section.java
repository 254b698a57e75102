package dev.odbg.tools.report;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Notation;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** One part of the report: the same rows as sentences for people and as fields for scripts. */
public record Section(String key, String title, List<Row> rows) {
    /** The text may have several lines, each already safe to show. */
    public record Row(String text, Map<String, Object> fields) {
        Row(String text) {
            this(text, new LinkedHashMap<>());
        }

        Row with(String name, Object value) {
            fields.put(name, value);
            return this;
        }
    }

    /** Returns users' text on one line of bounded length. */
    static String shown(String text) {
        String line = text.strip();
        return Notation.printable(line.length() <= 160 ? line : BoundedText.head(line, 157) + "...");
    }

    /** Returns the text with its middle left out if it is longer than that. */
    static String abridged(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int tail = text.length() - length / 2;
        return BoundedText.head(text, length / 2 - 3) + "..."
                + text.substring(Character.isLowSurrogate(text.charAt(tail)) ? tail + 1 : tail);
    }

    static String count(long count, String thing) {
        return count + " "
                + (count == 1
                        ? thing
                        : thing.endsWith("y")
                                ? thing.replaceFirst("y$", "ies")
                                : thing + (thing.endsWith("ch") ? "es" : "s"));
    }

    /** Returns the values with the highest counts, and equal ones in a fixed order. */
    static <K, V> Stream<Map.Entry<K, V>> largest(Map<K, V> all, ToLongFunction<V> count) {
        return all.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<K, V> entry) -> -count.applyAsLong(entry.getValue()))
                        .thenComparing(entry -> entry.getKey().toString()))
                .limit(Report.MOST_ROWS);
    }
}
