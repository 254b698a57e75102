package dev.odbg.events.settings;

import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads sizes and lengths of time as people type them. Bad ones throw {@link IllegalArgumentException}. */
public final class Amounts {
    private static final Pattern AMOUNT = Pattern.compile("(\\d{1,19}(?:\\.\\d{1,9})?)\\s*([a-z]*)");

    /** Far enough below the largest long for callers to add and double. */
    private static final long LARGEST = Long.MAX_VALUE / 4;

    private Amounts() {}

    /** Reads {@code 100m}, {@code 100 MB} or {@code 1.5GiB} as bytes, in powers of 1024. */
    public static long bytes(String text) {
        String problem = "bad size '" + text + "': give a number with k, m or g, such as 100m";
        Matcher amount = match(text, problem);
        int shift = switch (amount.group(2)) {
            case "", "b", "byte", "bytes" -> 0;
            case "k", "kb", "ki", "kib" -> 10;
            case "m", "mb", "mi", "mib" -> 20;
            case "g", "gb", "gi", "gib" -> 30;
            default -> throw new IllegalArgumentException(problem);
        };
        return scale(amount, 1L << shift);
    }

    /** Reads {@code 90s}, {@code 5 min}, {@code 2 Days} or {@code 1h30m}. */
    public static Duration duration(String text) {
        String problem = "bad length of time '" + text + "': give a number with s, m, h or d, such as 5m";
        long nanos = 0;
        for (String part : text.split("(?<=[a-zA-Z])\\s*(?=\\d)", -1)) {
            nanos = Math.min(nanos + nanos(match(part, problem), problem), LARGEST);
        }
        return Duration.ofNanos(nanos);
    }

    private static long nanos(Matcher amount, String problem) {
        TimeUnit unit = switch (amount.group(2)) {
            case "ms" -> TimeUnit.MILLISECONDS;
            case "s", "sec", "secs", "second", "seconds" -> TimeUnit.SECONDS;
            case "m", "min", "mins", "minute", "minutes" -> TimeUnit.MINUTES;
            case "h", "hr", "hrs", "hour", "hours" -> TimeUnit.HOURS;
            case "d", "day", "days" -> TimeUnit.DAYS;
            default -> throw new IllegalArgumentException(problem);
        };
        return scale(amount, unit.toNanos(1));
    }

    private static Matcher match(String text, String problem) {
        Matcher amount = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!amount.matches()) {
            throw new IllegalArgumentException(problem);
        }
        return amount;
    }

    private static long scale(Matcher amount, long unit) {
        return Math.min(Math.round(Double.parseDouble(amount.group(1)) * unit), LARGEST);
    }
}
