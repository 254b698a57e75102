package dev.odbg.tools.select;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stretch of time in nanoseconds since the epoch, with both its ends. */
public record TimeRange(long start, long end) {
    /** Two times of day that are further apart across midnight have more likely been swapped. */
    private static final long LONGEST_NIGHT = Duration.ofHours(12).toNanos();

    /** Returns what {@code --since} and {@code --until} mean together, for a recording of one or more parts. */
    public static TimeRange of(@Nullable TimeArgument since, @Nullable TimeArgument until, List<TimeRange> parts) {
        if (since instanceof TimeOfDay first && until instanceof TimeOfDay last) {
            Optional<TimeRange> latest = parts.stream()
                    .flatMap(part -> part.lastMeeting(first, last).stream())
                    .max(Comparator.comparingLong(TimeRange::start));
            if (latest.isPresent()) {
                return latest.get();
            }
        }
        long start = parts.stream().mapToLong(TimeRange::start).min().orElseThrow();
        long end = parts.stream().mapToLong(TimeRange::end).max().orElseThrow();
        long from = since == null ? Long.MIN_VALUE : since.in(start, end);
        long to = until == null ? Long.MAX_VALUE : until.in(start, end);
        if (from > to && until instanceof TimeOfDay last) {
            to = last.onDayOf(from);
        } else if (from > to && since instanceof TimeOfDay first) {
            from = first.onDayOf(to);
        }
        return new TimeRange(from, to);
    }

    /** Returns the last of the daily ranges between these two times that has some of this one. */
    private Optional<TimeRange> lastMeeting(TimeOfDay first, TimeOfDay last) {
        long from = first.lastUpTo(end);
        long to = last.firstFrom(from);
        boolean meant = to == last.onDayOf(from) || to - from <= LONGEST_NIGHT;
        return meant && to >= start ? Optional.of(new TimeRange(from, to)) : Optional.empty();
    }
}
