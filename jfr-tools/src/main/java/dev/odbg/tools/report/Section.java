package dev.odbg.tools.report;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Notation;
import dev.odbg.tools.analysis.statement.Ranking;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One part of the report: the same rows as sentences for people and as fields for scripts.
 *
 * @param distinct how many different things there are to say. Rows past that number are further examples.
 */
public record Section(String key, String title, List<Row> rows, int distinct) {
    /** How many rows the text has room for. */
    public static final int ROWS_SHOWN = 5;

    Section(String key, String title, List<Row> rows) {
        this(key, title, rows, rows.size());
    }

    /** The text may have several lines, each already safe to show. */
    public record Row(String text, Map<String, Object> fields) {
        Row(String text) {
            this(text, new LinkedHashMap<>());
        }

        /** Adds a field, unless its value is null. */
        Row with(String name, @Nullable Object value) {
            fields.compute(name, (key, before) -> value);
            return this;
        }
    }

    static <T> List<Row> rows(List<T> all, Function<T, Row> row) {
        return all.stream().limit(Ranking.MOST).map(row).toList();
    }

    /** Returns users' text on one line of bounded length. */
    static String shown(String text) {
        String line = text.strip();
        return Notation.printable(line.length() <= 160 ? line : BoundedText.head(line, 157) + "...");
    }

    public static String count(long count, String thing) {
        return count + " "
                + (count == 1
                        ? thing
                        : thing.endsWith("y")
                                ? thing.replaceFirst("y$", "ies")
                                : thing + (thing.endsWith("ch") ? "es" : "s"));
    }
}
