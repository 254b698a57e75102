package dev.odbg.events.settings;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to wait in memory until its request fails.
 *
 * @param slow how long a scope is open before it counts as slow: {@link #NEVER} for off, or null if it was not set
 */
public record Hold(Selection selection, @Nullable Duration slow) {
    public static final Hold NOTHING = new Hold(Selection.NOTHING, null);
    public static final Duration NEVER = Duration.ofNanos(Long.MAX_VALUE);

    private static final long DEFAULT_SLOW_NANOS = 1_000_000_000;

    public static Hold of(Filter filter, @Nullable Duration slow) {
        return new Hold(Selection.of(filter, 0, false), slow);
    }

    /** Reads the two values as far as they are good, and adds a sentence to {@code problems} for each bad one. */
    static Hold read(Variable.@Nullable Value filter, Variable.@Nullable Value slow, List<String> problems) {
        Duration limit = null;
        if (slow != null) {
            try {
                limit = parseSlow(slow.text());
            } catch (IllegalArgumentException e) {
                problems.add(slow.source() + ": " + e.getMessage() + ", or off");
            }
        }
        return of(Request.filter(filter, problems), limit);
    }

    /** Reads a length of time or {@code off}, and throws {@link IllegalArgumentException} if the text is neither. */
    public static Duration parseSlow(String text) {
        return Request.isNo(text.strip()) ? NEVER : Amounts.duration(text);
    }

    public long slowNanos() {
        return slow == null ? DEFAULT_SLOW_NANOS : slow.toNanos();
    }

    /** Returns what {@link #parseSlow} reads as this, or nothing if it was not set. */
    public String slowText() {
        if (slow == null || slow.equals(NEVER)) {
            return slow == null ? "" : RecordingSettings.OFF;
        }
        return slow.toNanosPart() == 0
                ? slow.toSeconds() + "s"
                : BigDecimal.valueOf(slow.toNanos(), 6).stripTrailingZeros().toPlainString() + "ms";
    }

    Hold union(Hold other) {
        boolean otherIsShorter = slow == null || (other.slow != null && other.slow.compareTo(slow) < 0);
        return new Hold(selection.union(other.selection), otherIsShorter ? other.slow : slow);
    }
}
