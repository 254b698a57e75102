package dev.odbg.tools.select;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.message.Timestamps;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeRangeTest {
    /** Reads a day of January and a time, such as {@code 2T10:30}. */
    private static long nanos(String time) {
        return Timestamps.epochNanos(Instant.parse("2027-01-0" + time + ":00Z"));
    }

    @ParameterizedTest
    @CsvSource({
        "1T09:00 1T12:00 2T09:00 2T10:30, 10:00, 11:00, 2T10:00, 2T11:00",
        "1T09:00 1T12:00 2T10:15 2T10:30, 10:00, 11:00, 2T10:00, 2T11:00",
        "1T09:00 1T12:00 4T08:00 4T09:00, 10:00, 11:00, 1T10:00, 1T11:00",
        "1T09:00 3T10:30, 10:00, 11:00, 3T10:00, 3T11:00",
        "1T22:00 2T23:30, 23:00, 01:00, 2T23:00, 3T01:00",
        "1T22:00 2T02:00, 23:00, 01:00, 1T23:00, 2T01:00",
        "1T08:30 2T08:30, 09:00, 08:00, 1T09:00, 2T08:00",
        "1T06:00 1T07:00, 10:00, 11:00, 1T10:00, 1T11:00",
        "1T09:00 1T12:00, 11:00, 10:00, 1T11:00, 1T10:00",
        "1T09:00 2T10:30, 2027-01-02T10:00, 11:00, 2T10:00, 2T11:00",
        "1T09:00 2T10:30, 10:00, 2027-01-01T11:00, 1T10:00, 1T11:00"
    })
    void timesOfDayMeanTheLastDayThatHasSomeOfTheRange(
            String recorded, String since, String until, String start, String end) {
        String[] times = recorded.split(" ", -1);
        List<TimeRange> parts = IntStream.range(0, times.length / 2)
                .mapToObj(i -> new TimeRange(nanos(times[2 * i]), nanos(times[2 * i + 1])))
                .toList();
        assertThat(TimeRange.of(TimeArgument.parse(since + "Z"), TimeArgument.parseEnd(until + "Z"), parts))
                .isEqualTo(new TimeRange(nanos(start), nanos(end) + 999));
    }
}
