package dev.odbg.events.message;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Writes ISO 8601 times with microseconds. It formats each second once, and is safe to share between threads. */
public final class Timestamps {
    private static final DateTimeFormatter TO_THE_SECOND =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.", Locale.ROOT);
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private record Second(long epochSecond, String text, String offset) {}

    private final ZoneId zone;
    private Second last;

    public Timestamps(ZoneId zone) {
        this.zone = zone;
        this.last = second(0);
    }

    public static long epochNanos(Instant time) {
        long limit = Long.MAX_VALUE / NANOS_PER_SECOND - 1;
        return Math.max(-limit, Math.min(limit, time.getEpochSecond())) * NANOS_PER_SECOND + time.getNano();
    }

    public String format(long epochNanos) {
        return append(new StringBuilder(32), epochNanos).toString();
    }

    public StringBuilder append(StringBuilder out, long epochNanos) {
        long epochSecond = Math.floorDiv(epochNanos, NANOS_PER_SECOND);
        Second second = last;
        if (second.epochSecond() != epochSecond) {
            second = second(epochSecond);
            last = second;
        }
        int micros = (int) (Math.floorMod(epochNanos, NANOS_PER_SECOND) / 1_000);
        out.append(second.text());
        for (int unit = 100_000; unit > 1 && micros < unit; unit /= 10) {
            out.append('0');
        }
        return out.append(micros).append(second.offset());
    }

    private Second second(long epochSecond) {
        ZonedDateTime time = Instant.ofEpochSecond(epochSecond).atZone(zone);
        return new Second(
                epochSecond, TO_THE_SECOND.format(time), time.getOffset().getId());
    }
}
