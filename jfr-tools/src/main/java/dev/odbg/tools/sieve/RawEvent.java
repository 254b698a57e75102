package dev.odbg.tools.sieve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.odbg.tools.input.FlatEvent;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Reads the strings of the event that was split last. Any method may throw if they are damaged. */
final class RawEvent extends FlatEvent {
    private final LongFunction<@Nullable Object> pool;

    RawEvent(byte[] bytes, LongFunction<@Nullable Object> pool) {
        super(bytes);
        this.pool = pool;
    }

    /** Also for a field that the event lacks. */
    boolean isNull(int field) {
        return field < 0 || bytes[start(field)] == NULL;
    }

    /** Returns where the characters start if they are all ASCII and stand in the event itself, else -1. */
    int asciiStart(int field) {
        int start = start(field);
        int from = bytes[start] > POOLED ? afterNumber(start + 1) : -1;
        return from >= 0 && isAscii(from, end(field)) ? from : -1;
    }

    boolean isPooled(int field) {
        return bytes[start(field)] == POOLED;
    }

    /** Throws for null, and for a string that the pool lacks. */
    String text(int field) {
        int encoding = bytes[start(field)];
        long number = encoding > EMPTY ? in.seek(start(field) + 1).number() : 0;
        return switch (encoding) {
            case EMPTY -> "";
            case POOLED -> (String) requireNonNull(pool.apply(number));
            case UTF8 -> new String(bytes, in.position(), (int) number, UTF_8);
            case LATIN1 -> new String(bytes, in.position(), (int) number, ISO_8859_1);
            case CHARACTERS -> characters((int) number, end(field));
            default -> throw new IllegalArgumentException("no text at byte " + start(field));
        };
    }

    private String characters(int count, int end) {
        if (end - in.position() == count) {
            return new String(bytes, in.position(), count, ISO_8859_1);
        }
        char[] characters = new char[count];
        for (int i = 0; i < count; i++) {
            characters[i] = (char) in.number();
        }
        return new String(characters);
    }
}
