package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;
import dev.odbg.testing.Await;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final DebugComponent APP = Odbg.component("app");

    @TempDir
    Path folder;

    private static String report(String log, String... options) {
        return Cli.run(
                        Cli.resource("native-logs/" + log).getBytes(UTF_8),
                        Streams.Device.PIPE,
                        Stream.concat(Stream.of("report"), Stream.of(options)).toArray())
                .expect(0)
                .stdout();
    }

    static JsonValue json(Path file, Object... options) {
        return JsonValue.parse(Cli.run(Stream.concat(Stream.of("report", file, "--format", "json"), Stream.of(options))
                        .toArray())
                .expect(0)
                .stdout());
    }

    @Test
    void namesTheArraysThatAreCopiedInALoop() {
        assertThat(report("saxpy.info-all.log"))
                .contains(
                        "8 copies in (32768 bytes), 4 out (16384 bytes)",
                        "x[0:n]: 4 times in",
                        "y[0:n]: 4 times in",
                        "y[0:n]: 4 times out",
                        "4 launches")
                .doesNotContain("Still mapped", "Errors", "possibly", "median");
        assertThat(report("saxpy-hoisted.info-all.log"))
                .contains("2 copies in (8192 bytes), 1 out")
                .doesNotContain("again and again");
    }

    @Test
    void namesWhatIsStillMappedAndSaysPossiblyWithoutTheStart() {
        assertThat(JsonValue.parse(report("leak.info-all.log", "--format", "json"))
                        .list("stillMapped"))
                .extracting(entry -> entry.text("name") + " " + entry.text("size"))
                .containsExactly("table 1024");
        assertThat(report("saxpy.info-all.log", "--tail", "90")).contains("Copied again and again (possibly");
        assertThat(report("saxpy.info-all.log", "--grep", "Creating")).contains("Still mapped at the end (possibly");
    }

    @Test
    void leadsWithTheCauseOfAnErrorChain() {
        assertThat(report("present.info-4.log").lines().skip(1).limit(4))
                .satisfiesExactly(
                        line -> assertThat(line).contains("message: device mapping required by 'present'"),
                        line -> assertThat(line).contains("Call to getTargetPointer"),
                        line -> assertThat(line).contains("Call to targetDataBegin"),
                        line -> assertThat(line).contains("Failed to process data"));
    }

    @Test
    void eachLogIsAProcessOfItsOwn() throws IOException {
        String log = Cli.resource("native-logs/leak.info-all.log");
        Files.writeString(folder.resolve("0.log"), log);
        assertThat(json(Files.writeString(folder.resolve("1.log"), log), folder.resolve("0.log"))
                        .list("stillMapped"))
                .hasSize(2);
    }

    @Test
    void eachRankIsAProcessAndAScopeAndAStrayNulIsNoObstacle() throws IOException {
        String log = Cli.resource("native-logs/leak.info-all.log");
        Path file = Files.writeString(
                folder.resolve("ranks.log"), log.replaceAll("(?m)^", "0: ") + log.replaceAll("(?m)^", "1: ") + "\0\n");
        assertThat(json(file).list("stillMapped")).hasSize(2);
        assertThat(json(file, "--scope", "rank-1").list("stillMapped")).hasSize(1);
    }

    @Test
    void failedCallsShowTheirDetailsEvenFromATrimmedLog() {
        String log = Cli.resource("native-logs/liboffload.trace.log");
        String details = log.replaceAll("(?s).*?\\*Error Details\\* (.*?) *\n.*", "$1");
        for (String each : List.of(log, log.replaceAll("(?m) +$", ""), log.replaceAll("(?m)^", "0: "))) {
            assertThat(Cli.run(each.getBytes(UTF_8), Streams.Device.PIPE, "report")
                            .expect(0)
                            .stdout())
                    .startsWith("Errors")
                    .contains(details);
        }
    }

    @Test
    void theFrequentErrorAndTheSlowSpanStandOutAmongThousandsOfOthers() throws IOException {
        Path file = Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            for (int i = 0; i < 2_500; i++) {
                APP.channel(DebugType.ERROR).log("bad token t" + i);
                APP.channel().span("step s" + i).close();
            }
            IntStream.range(0, 50).forEach(i -> APP.channel(DebugType.ERROR).log("database down {}", i));
            try (Span slow = APP.channel().span("slow query")) {
                System.gc();
            }
        });
        JsonValue report = json(file);
        assertThat(report.list("errors"))
                .anyMatch(error -> error.text("template").equals("database down {}") && error.number("count") == 50);
        assertThat(report.list("timings")).anyMatch(row -> row.text("name").equals("slow query"));
    }

    @Test
    void anErrorThatBeginsJustAsRareOnesAreForgottenHasItsWholeCount() throws IOException {
        Path file = Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            // Chunks fix the order of reading, which within one depends on JFR's buffers.
            for (int chunk = 0; chunk < 2; chunk++) {
                for (int i = 0; i < 1_100; i++) {
                    APP.channel(DebugType.ERROR).log("bad token t" + (chunk * 1_100 + i));
                }
                if (chunk == 1) {
                    APP.channel(DebugType.ERROR).log("database down {}", 0);
                }
                FlightRecorder.getFlightRecorder().takeSnapshot().close();
            }
            IntStream.range(1, 50).forEach(i -> APP.channel(DebugType.ERROR).log("database down {}", i));
        });
        assertThat(json(file).list("errors"))
                .filteredOn(error -> error.text("template").equals("database down {}"))
                .extracting(error -> error.number("count") + " from " + error.text("first"))
                .containsExactly("50 from app --> database down 0");
    }

    @Test
    void shortenedTextNeverEndsInHalfACharacter() throws IOException {
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "1"),
                () -> Stream.of("", "x", "", "x")
                        .forEach(start -> APP.channel(DebugType.ERROR).log(start + "\uD83D\uDE00".repeat(600))));
        assertThat(Cli.run("report", file).stdout()).doesNotContain("?");
        assertThat(Cli.run("report", file, "--format", "json").stdout() + Cli.print(file, "--format", "trace"))
                .doesNotContainIgnoringCase("\\uD83D\"");
    }

    @Test
    void theAdviceNamesEverythingThatKeepsAStatementOn() throws IOException {
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "1", "odbg.Filter#info", "all"),
                () -> Cli.stderrOf(() -> IntStream.range(0, 3).forEach(i -> {
                    APP.info(InfoFlags.DATA_TRANSFER, 0).log("copy {}", i);
                    try (Scope raised = Odbg.scope("order", "advice:5")) {
                        APP.channel("Advice").at(5).log("row {}", i);
                    }
                })));
        assertThat(json(file).list("noisiest"))
                .extracting(row -> row.text("silence"))
                .containsExactlyInAnyOrder(
                        "-DataTransfer:1, and clear 0x20 in LIBOMPTARGET_INFO", "-Advice:5 in the scope's filter");
    }

    @Test
    void findsTheNoisiestStatementAndAnEntryThatSilencesIt() throws IOException {
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "3"),
                () -> IntStream.range(0, 100).forEach(i -> {
                    APP.channel("Cache").at(3).log("miss at 0x" + Integer.toHexString(i * 77));
                    if (i % 4 == 0) {
                        APP.channel(DebugType.INIT).at(3).log("step {}", i);
                    }
                }));
        JsonValue noisiest = json(file).list("noisiest").get(0);
        assertThat(Stream.of("template", "count", "share", "silence").map(noisiest::text))
                .containsExactly("miss at {}", "100", "0.8", "-Cache:3");
        assertThat(Cli.print(file, "--debug", "3," + noisiest.text("silence"))).hasLineCount(25);
        assertThat(json(file, "--grep", "step 8$", "-A", 2)
                        .list("recording")
                        .get(0)
                        .number("messages"))
                .isEqualTo(3);
    }

    @Test
    void anErrorComesWithWhatItsScopeWroteBeforeOnAnyThread() throws IOException {
        Path file = Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1"), () -> {
            try (Scope order = Odbg.scope("order")) {
                CompletableFuture.runAsync(
                                order.wrap(() -> APP.channel().log("on another thread")),
                                work -> new Thread(work).start())
                        .join();
                CompletableFuture.runAsync(() -> APP.channel().log("unrelated"), work -> new Thread(work).start())
                        .join();
                IntStream.range(0, 3)
                        .forEach(i -> FlightRecorder.getFlightRecorder()
                                .takeSnapshot()
                                .close());
                IntStream.of(1, 2).forEach(i -> APP.channel(DebugType.ERROR).log("attempt {} failed", i));
            }
        });
        JsonValue error = json(file).list("errors").get(0);
        assertThat(Stream.of("template", "count", "before").map(error::text))
                .containsExactly("attempt {} failed", "2", "[app --> on another thread]");
    }

    private Path spansWithAPause() throws IOException {
        return Recorded.record(
                folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1", "jdk.GCPhasePause#enabled", "true"), () -> {
                    long start = System.nanoTime();
                    IntStream.range(0, 199)
                            .forEach(i -> APP.channel().span("work \"{}\"", i).close());
                    long allOthers = System.nanoTime() - start;
                    try (Span slow = APP.channel().span("work \"{}\"", "slow")) {
                        long begun = System.nanoTime();
                        APP.channel().log("collecting");
                        System.gc();
                        Await.until("this span to be the slowest", () -> System.nanoTime() - begun > allOthers);
                    }
                });
    }

    @Test
    void timesSpansAndFindsThePauseInTheSlowest() throws IOException {
        JsonValue work = json(spansWithAPause()).list("timings").get(0);
        assertThat(work.number("count")).isEqualTo(200);
        assertThat(Stream.of("medianNanos", "p99Nanos", "slowestNanos")
                        .map(work::number)
                        .toList())
                .isSorted();
        assertThat(work.number("slowestGcNanos")).isBetween(1L, work.number("slowestNanos"));
    }

    @Test
    void aTraceHasNamedLanesSlicesInstantsAndPauses() throws IOException {
        List<JsonValue> events = JsonValue.parse(Cli.print(spansWithAPause(), "--format", "trace"))
                .list("traceEvents");
        Function<String, JsonValue> named = name -> events.stream()
                .filter(event -> event.text("name").equals(name))
                .findFirst()
                .orElseThrow();
        JsonValue slice = named.apply("work \"slow\"");
        double start = Double.parseDouble(slice.text("ts"));
        assertThat(Stream.of(slice, named.apply("collecting"), named.apply("GC pause"))
                        .map(event -> event.text("ph")))
                .containsExactly("X", "i", "X");
        assertThat(Double.parseDouble(named.apply("collecting").text("ts")))
                .isBetween(start, start + Double.parseDouble(slice.text("dur")));
        assertThat(named.apply("thread_name").text("tid")).isEqualTo(slice.text("tid"));
    }
}
