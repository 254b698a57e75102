package dev.odbg.events.message;

import java.time.DateTimeException;
import java.time.Instant;

/** When and where a message was written that waited in memory, and reached its destination later. */
public record Held(long epochNanos, long threadId, String threadName) {
    /** Returns the time, the thread's id and its name, with a space between them. */
    String encode() {
        return Instant.EPOCH.plusNanos(epochNanos) + " " + threadId + " " + threadName;
    }

    static Held decode(String text) {
        String[] parts = text.split(" ", 3);
        try {
            return new Held(Timestamps.epochNanos(Instant.parse(parts[0])), Long.parseLong(parts[1]), parts[2]);
        } catch (DateTimeException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("a bad held item: " + text, e);
        }
    }
}
