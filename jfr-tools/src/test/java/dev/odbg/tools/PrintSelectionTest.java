package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.events.message.Timestamps;
import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.select.TimeArgument;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintSelectionTest {
    private static final DebugComponent APP = Odbg.component("app");

    @TempDir
    static Path folder;

    private static Path file;

    /** Messages 0 to 29 at levels 1 to 3, from two threads by turns, in six chunks. */
    @BeforeAll
    static void record() throws IOException {
        file = Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "3"), () -> {
            for (int i = 0; i < 30; i++) {
                int number = i;
                CompletableFuture.runAsync(
                                () -> APP.channel(DebugType.INIT)
                                        .at(number % 3 + 1)
                                        .log("message {}", number),
                                work -> new Thread(work, "worker-" + number % 2).start())
                        .join();
                if (i % 5 == 4) {
                    FlightRecorder.getFlightRecorder().takeSnapshot().close();
                }
            }
        });
    }

    private static String numbers(Object... options) {
        return Cli.print(Stream.concat(Stream.of(file), Stream.of(options)).toArray())
                .replace("app --> message ", "")
                .replace('\n', ' ')
                .strip();
    }

    private static String timeOf(int number) {
        return JsonValue.parse(Cli.print(file, "--format", "json", "--grep", "message " + number + "$"))
                .text("time");
    }

    @Test
    void selectsByThreadNamePatternOrId() {
        assertThat(numbers("--thread", "WORKER-1", "--tail", 3)).isEqualTo("25 27 29");
        assertThat(numbers("--thread", "w*-0", "--thread", "main", "--tail", 2)).isEqualTo("26 28");
        assertThat(numbers(
                        "--thread",
                        JsonValue.parse(Cli.print(file, "--format", "json", "--tail", 1))
                                .text("threadId")))
                .isEqualTo("29");
    }

    @Test
    void selectsByIsoTimeTimeOfDayOrTimeBeforeTheEnd() {
        assertThat(numbers("--since", timeOf(11), "--until", timeOf(14))).isEqualTo("11 12 13 14");
        assertThat(numbers("--since", timeOf(28).substring("2027-01-02T".length())))
                .isEqualTo("28 29");
        assertThat(numbers("--since", timeOf(28).replace('T', ' ').toLowerCase(Locale.ROOT)))
                .isEqualTo("28 29");
        assertThat(numbers("--since", "5 min")).isEqualTo(numbers());
        assertThat(numbers("--since", "1h30m")).isEqualTo(numbers());
        Child.Result none = Cli.run("print", file, "--until", "5m").expect(0);
        assertThat(none.stdout()).isEmpty();
        assertThat(none.stderr()).contains("no message is selected; the recording runs from");
    }

    @Test
    void aTimeOfDayIsFoundAcrossMidnight() {
        ToLongFunction<String> nanos = time -> Timestamps.epochNanos(Instant.parse(time));
        long start = nanos.applyAsLong("2027-01-01T23:00:00Z");
        long end = nanos.applyAsLong("2027-01-02T01:00:00Z");
        assertThat(Stream.of("23:30Z", "0:30Z", "22:00Z", "02:00Z")
                        .map(text -> (TimeArgument.parse(text).in(start, end) - start) / 60_000_000_000L))
                .containsExactly(30L, 90L, -60L, 180L);
    }

    @Test
    void aTimeOutsideTheRecordingIsOnItsDayAndADateEndsAtMidnight() {
        long start = Timestamps.epochNanos(Instant.parse("2027-01-02T06:00:00Z"));
        assertThat(Stream.of("23:00Z", "0:00 UTC", "2027-01-02 7:00:00 +0100", "2027-01-02T6:00+00:00")
                        .map(text -> (TimeArgument.parse(text).in(start, start + 1) - start) / 3_600_000_000_000L))
                .containsExactly(17L, -6L, 0L, 0L);
        assertThat(TimeArgument.parseEnd("2027-01-02").in(0, 0) + 1)
                .isEqualTo(TimeArgument.parse("2027-01-03").in(0, 0));
    }

    @Test
    void grepsWithContextAsGrepDoes() {
        assertThat(numbers("--grep", "^app --> .* 1[05]$")).isEqualTo("10 15");
        assertThat(numbers("--grep", " 1[^0-8]")).isEqualTo("19");
        assertThat(numbers("--grep", "^message (4|6|20)$", "-C1")).isEqualTo("3 4 5 6 7 -- 19 20 21");
        assertThat(numbers("--grep", " (4|20)$", "-B", 2, "-A", 1, "--tail", 5)).isEqualTo("5 -- 18 19 20 21");
    }

    @Test
    void aPatternGivesAnAnswerOrIsRefusedOnALongMessage() throws IOException {
        Path wide = Recorded.record(folder.resolve("wide.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            APP.channel().log("x".repeat(200_000));
            APP.channel().log("a timeout");
        });
        assertThat(Cli.print(wide, "--grep", ".*timeout.*")).isEqualTo("app --> a timeout\n");
        assertThat(Cli.run("print", wide, "--grep", "x+timeout").expect(1).stderr())
                .hasLineCount(1)
                .contains("'x+timeout' takes too long");
    }

    @Test
    void aTailOfAnyLengthIsTheEndOfTheWhole() {
        for (int count : List.of(0, 1, 6, 29, 1000)) {
            assertThat(numbers("--tail", count))
                    .isEqualTo(IntStream.range(Math.max(0, 30 - count), 30)
                            .mapToObj(Integer::toString)
                            .collect(Collectors.joining(" ")));
        }
    }

    @Test
    void saysWhenMoreIsAskedForThanWasRecorded() {
        assertThat(Cli.run("print", file, "--debug", "init:2,-app:2").expect(0).stderr())
                .isEmpty();
        assertThat(Cli.run("print", file, "--info", "all").expect(0).stderr()).isEmpty();
        assertThat(Cli.run("print", file, "--debug", "init:4").expect(0).stderr())
                .contains("more than was recorded", "all:3");
        assertThat(Cli.run("print", file, "--trace").expect(0).stderr()).contains("more than was recorded");
    }
}
