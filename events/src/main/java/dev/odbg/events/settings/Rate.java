package dev.odbg.events.settings;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The most messages that one statement writes in a period. */
public record Rate(long count, long periodNanos, String text) {
    private static final long SECOND = 1_000_000_000;

    /** Reads {@code 100/s}, {@code 10 per minute} or {@code 5/30s}; a bare number is per second. Null is no limit. */
    static @Nullable Rate read(Variable.@Nullable Value value, List<String> problems) {
        if (value == null || Request.isNo(value.text())) {
            return null;
        }
        Matcher rate = Pattern.compile("(?i)(\\d{1,18})(?:\\s*(?:/|per)\\s*(\\d?)(.+))?")
                .matcher(value.text());
        try {
            if (rate.matches()) {
                long count = Long.parseLong(rate.group(1));
                long period = rate.group(3) == null
                        ? SECOND
                        : Amounts.duration((rate.group(2).isEmpty() ? "1" : rate.group(2)) + rate.group(3))
                                .toNanos();
                if (count > 0 && period > 0) {
                    return new Rate(count, period, value.text());
                }
            }
        } catch (IllegalArgumentException badPeriod) {
            // The sentence below shows the whole form.
        }
        problems.add(value.source() + ": bad rate '" + value.text()
                + "': give a number and a period, such as 100/s or 10/m");
        return null;
    }
}
