package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.Wait;

/**
 * Where some of a request's time went. Several can cover the same time, as a span does the waits inside it.
 *
 * @param nanos the sum of {@code count} times
 */
public record TimeUse(Kind kind, long nanos, long count, String text) {
    /** The first six are those of a {@link Wait}. */
    public enum Kind {
        LOCK,
        WAIT,
        PARK,
        SLEEP,
        SOCKET,
        FILE,
        GC,
        SPAN,
        SILENCE
    }

    static TimeUse of(Wait wait) {
        return new TimeUse(Kind.valueOf(wait.kind().name()), wait.nanos(), 1, wait.text());
    }

    /** Keeps the text of the one with the longer times. */
    TimeUse and(TimeUse other) {
        return new TimeUse(
                kind,
                nanos + other.nanos,
                count + other.count,
                other.nanos / other.count > nanos / count ? other.text : text);
    }
}
