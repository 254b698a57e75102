package dev.odbg.tools.select;

import dev.odbg.events.message.Timestamps;
import dev.odbg.events.settings.Amounts;
import dev.odbg.events.settings.Variable;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;

/** A time as the user typed it, which may depend on when the recording ran. */
public interface TimeArgument {
    /** Returns nanoseconds since the epoch, for a recording that ran from {@code start} to {@code end}. */
    long in(long start, long end);

    /** Reads the end of a range, which takes in the whole of a date, and all of the microsecond that times print to. */
    static TimeArgument parseEnd(String typed) {
        TimeArgument argument = parse(typed);
        if (argument instanceof TimeOfDay time) {
            return new TimeOfDay(time.clock().truncatedTo(ChronoUnit.MICROS).plusNanos(999), time.zone());
        }
        boolean date = Variable.clean(typed).matches("\\d{4}-\\d\\d-\\d\\d");
        return (start, end) -> {
            ZonedDateTime time =
                    Instant.EPOCH.plusNanos(argument.in(start, end)).atZone(ZoneId.systemDefault());
            ZonedDateTime next = date
                    ? time.plusDays(1)
                    : time.truncatedTo(ChronoUnit.MICROS).plusNanos(1_000);
            return Timestamps.epochNanos(next.toInstant()) - 1;
        };
    }

    /** Reads an ISO time or date, a time of day, or a length of time before the end. */
    static TimeArgument parse(String typed) {
        String text = Variable.clean(typed)
                .toUpperCase(Locale.ROOT)
                .replaceFirst("(^|[\\sT])(\\d:)", "$10$2")
                .replaceFirst("(:.*?)\\s*(UTC|Z)$", "$1Z")
                .replaceFirst("(:.*?)\\s*([+-]\\d\\d):?(\\d\\d)$", "$1$2:$3");
        try {
            if (text.matches("\\d{4}-\\d\\d-\\d\\d.*")) {
                long time = Timestamps.epochNanos(dateAndTime(text));
                return (start, end) -> time;
            }
            if (text.contains(":")) {
                return timeOfDay(text);
            }
            long back = Amounts.duration(text.replaceAll("^-|\\s*AGO$", "")).toNanos();
            return (start, end) -> end - back;
        } catch (DateTimeException | IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "bad time '" + typed + "': give 2027-03-01T14:30:00, 14:30, or 5m for that long before the end", e);
        }
    }

    private static Instant dateAndTime(String text) {
        if (text.length() == "2027-03-01".length()) {
            return LocalDate.parse(text).atStartOfDay(ZoneId.systemDefault()).toInstant();
        }
        TemporalAccessor time = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                text.replaceFirst("\\s+", "T"), Instant::from, LocalDateTime::from);
        return time instanceof LocalDateTime local
                ? local.atZone(ZoneId.systemDefault()).toInstant()
                : (Instant) time;
    }

    private static TimeArgument timeOfDay(String text) {
        TemporalAccessor parsed = DateTimeFormatter.ISO_TIME.parse(text);
        return new TimeOfDay(
                LocalTime.from(parsed),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneId.systemDefault()));
    }
}
