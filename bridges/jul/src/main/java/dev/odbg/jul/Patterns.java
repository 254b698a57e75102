package dev.odbg.jul;

import dev.odbg.Statement;
import dev.odbg.bridges.LibraryLogger;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.Date;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.SimpleFormatter;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a record's {@code {0}} pattern into a template with arguments, which prints as the JDK's formatter would. */
final class Patterns {
    private static final Formatter JDK = new SimpleFormatter();

    /** Stands for the first argument while a pattern is read. These characters are for private use. */
    private static final char FIRST = 0xE000;

    private static final int MOST_ARGUMENTS = 32;
    private static final int LONGEST = 500;

    /** Recent patterns, by hash. Threads may race for a place, as the entries never change. */
    private static final @Nullable Read[] CACHE = new Read[1024];

    private static Digits digits = Digits.of(Locale.ROOT);

    /** There is no template if only the JDK can print the pattern. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Read(String pattern, int count, @Nullable String template, int[] order) {}

    /** The separator is 0 unless the locale writes whole numbers as plain digits in threes. */
    private record Digits(Locale locale, char separator) {
        static Digits of(Locale locale) {
            NumberFormat format = NumberFormat.getInstance(locale);
            char separator = format.format(1234).charAt(1);
            return new Digits(
                    locale, format.format(1234567890).equals("1,234,567,890".replace(',', separator)) ? separator : 0);
        }
    }

    private Patterns() {}

    static void write(LogRecord record, LibraryLogger logger, Statement statement) {
        String template = record.getMessage();
        @Nullable Object[] arguments = null;
        try {
            Object[] given = record.getParameters();
            String pattern = localized(record);
            Read read = given == null || given.length == 0 || pattern == null ? null : read(pattern, given.length);
            if (read == null || given == null) {
                template = pattern;
            } else if (read.template() == null) {
                template = JDK.formatMessage(record);
            } else {
                @Nullable Object[] ordered = new Object[read.order().length];
                for (int i = 0; i < ordered.length; i++) {
                    ordered[i] = argument(given[read.order()[i]]);
                }
                template = read.template();
                arguments = ordered;
            }
        } catch (RuntimeException e) {
            // The JDK, too, then prints the bare pattern.
        }
        logger.write(statement, template, arguments, record.getThrown(), null);
    }

    private static @Nullable String localized(LogRecord record) {
        ResourceBundle bundle = record.getResourceBundle();
        String key = record.getMessage();
        return bundle != null && key != null && bundle.containsKey(key) ? bundle.getString(key) : key;
    }

    private static Read read(String pattern, int count) {
        if (pattern.length() > LONGEST || count > MOST_ARGUMENTS) {
            return new Read(pattern, count, null, new int[0]);
        }
        int place = (pattern.hashCode() + count) & (CACHE.length - 1);
        Read read = CACHE[place];
        if (read == null || read.count() != count || !read.pattern().equals(pattern)) {
            read = parse(pattern, count);
            CACHE[place] = read;
        }
        return read;
    }

    /** Lets the JDK print the pattern with a mark for each argument, and looks where the marks went. */
    private static Read parse(String pattern, int count) {
        LogRecord sample = new LogRecord(Level.INFO, pattern);
        sample.setParameters(IntStream.range(0, count)
                .mapToObj(i -> Character.toString(FIRST + i))
                .toArray());
        String text = JDK.formatMessage(sample);
        if (text.equals(pattern)
                || text.contains("{}")
                || text.contains("\\")
                || pattern.chars().anyMatch(Patterns::isMark)) {
            return new Read(pattern, count, null, new int[0]);
        }
        StringBuilder template = new StringBuilder();
        text.chars().forEach(c -> template.append(isMark(c) ? "{}" : String.valueOf((char) c)));
        return new Read(
                pattern,
                count,
                template.toString(),
                text.chars().filter(Patterns::isMark).map(c -> c - FIRST).toArray());
    }

    private static boolean isMark(int c) {
        return c >= FIRST && c < FIRST + MOST_ARGUMENTS;
    }

    /** Returns the value, or its text if odbg would print it otherwise than the JDK. */
    private static @Nullable Object argument(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return value;
        }
        if ((value instanceof Integer || value instanceof Long) && ((Number) value).longValue() >= 0) {
            char separator = separator();
            long number = ((Number) value).longValue();
            if (separator != 0) {
                return number < 1000 ? value : grouped(number, separator);
            }
        }
        if (value instanceof Number || value instanceof Date) {
            return MessageFormat.format("{0}", value);
        }
        return value instanceof Throwable || value.getClass().isArray() ? String.valueOf(value) : value;
    }

    private static char separator() {
        Locale locale = Locale.getDefault(Locale.Category.FORMAT);
        Digits known = digits;
        if (!known.locale().equals(locale)) {
            known = Digits.of(locale);
            digits = known;
        }
        return known.separator();
    }

    private static String grouped(long number, char separator) {
        char[] text = new char["9,223,372,036,854,775,807".length()];
        int start = text.length;
        for (long left = number; left > 0; left /= 10) {
            if ((text.length - start) % 4 == 3) {
                text[--start] = separator;
            }
            text[--start] = (char) ('0' + left % 10);
        }
        return new String(text, start, text.length - start);
    }
}
