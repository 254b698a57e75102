package dev.odbg.tools.decode;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.schema.FilterEvent;
import org.jspecify.annotations.Nullable;

/**
 * Tells processes apart, which a pid cannot: services in containers all have the same one.
 *
 * @param text {@code PID@START}, or empty if the recording does not say
 */
public record ProcessId(String text) {
    public static final ProcessId UNKNOWN = new ProcessId("");

    private static final String LOG = FilterEvent.IMPORTED + "@";

    static ProcessId ofLog(long importedAtMillis) {
        return new ProcessId(LOG + importedAtMillis);
    }

    /** Whether it stands for an imported log, whose times and threads are not real. */
    public boolean isLog() {
        return text.startsWith(LOG);
    }

    /** Returns the pid, or 0. */
    public long pid() {
        return Math.max(0, Filter.parseLevel(text.substring(0, Math.max(0, text.indexOf('@')))));
    }

    /** Returns a number to stand for it, which is below 0 for a log. */
    public long number() {
        long hash = Integer.toUnsignedLong(text.hashCode());
        return isLog() ? -1 - hash : hash;
    }

    // The first call of a record's own methods slows the start of every command.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProcessId that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
