package dev.odbg.tools.select;

import dev.odbg.events.message.Timestamps;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.stream.Stream;

/** A time without a date. */
record TimeOfDay(LocalTime clock, ZoneId zone) implements TimeArgument {
    /** The last time that the clock showed this during the recording, else the nearest such time on one of its days. */
    @Override
    public long in(long start, long end) {
        LocalDate lastDay = dayOf(end);
        return Stream.of(lastDay, dayOf(start).isBefore(lastDay) ? lastDay.minusDays(1) : lastDay)
                .map(this::on)
                .min(Comparator.comparingLong(time -> Math.max(0, Math.max(start - time, time - end))))
                .orElseThrow();
    }

    long onDayOf(long time) {
        return on(dayOf(time));
    }

    long lastUpTo(long time) {
        return onDayOf(time) <= time ? onDayOf(time) : on(dayOf(time).minusDays(1));
    }

    long firstFrom(long time) {
        return onDayOf(time) >= time ? onDayOf(time) : on(dayOf(time).plusDays(1));
    }

    private LocalDate dayOf(long time) {
        return Instant.EPOCH.plusNanos(time).atZone(zone).toLocalDate();
    }

    private long on(LocalDate day) {
        return Timestamps.epochNanos(day.atTime(clock).atZone(zone).toInstant());
    }
}
