package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.message.OwnMessages;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class RateTest {
    @TempDir
    Path folder;

    static final class Floods {
        private static final DebugComponent APP = Odbg.component("app");
        private static final DebugChannel DB = APP.channel("Db");

        public static void main(String[] arguments) throws IOException {
            AtomicInteger texts = new AtomicInteger();
            Object counted = InProcess.printingAs(() -> "" + texts.incrementAndGet());
            switch (arguments[0]) {
                case "threads" -> inFourThreads(100_000, () -> DB.log("row {}", counted));
                case "statements" -> {
                    AtomicInteger calls = new AtomicInteger();
                    inFourThreads(5_000, () -> DB.log("statement " + calls.getAndIncrement() / 4));
                }
                case "kinds" -> {
                    for (int i = 0; i < 5; i++) {
                        DB.log("row {}", counted);
                        DB.at(2).log("row {}", counted);
                        DB.logf("%s rows", counted);
                        DB.write(out -> out.add(counted));
                        APP.warning().log("slow {}", counted);
                    }
                }
                case "fails" -> {
                    IntStream.range(0, 4).forEach(i -> DB.log("row {}", i));
                    APP.failure().log("broken");
                }
                case "unique" ->
                    IntStream.range(0, 300_000).forEach(i -> {
                        DB.log("never the same: " + "x".repeat(100) + i);
                        DB.log("row {}", i);
                    });
                case "waits" -> {
                    IntStream.range(0, 1_000).forEach(i -> DB.log("row {}", i));
                    System.in.read();
                }
                default ->
                    Recorded.record(
                            Path.of("a.jfr"),
                            Map.of(),
                            () -> IntStream.range(0, 9).forEach(i -> DB.log("row {}", i)));
            }
            System.out.print(texts);
        }

        private static void inFourThreads(int times, Runnable work) {
            IntStream.range(0, 4)
                    .mapToObj(i -> CompletableFuture.runAsync(
                            () -> IntStream.range(0, times).forEach(n -> work.run()), task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    private Launch limited(String rate) {
        return Launch.in(folder).env("ODBG_FILTER", "2").env("ODBG_RATE", rate);
    }

    /** Returns how many messages with the template were written, and how many are said to have been skipped. */
    private List<Long> writtenAndSkipped() throws IOException {
        List<RecordedEvent> events = Recorded.messages(folder.resolve("a.jfr"));
        return List.of(
                events.stream()
                        .filter(event -> event.getString("message").equals("row {}"))
                        .count(),
                events.stream()
                        .filter(event -> event.getString("message").equals(OwnMessages.SKIPPED))
                        .mapToLong(event -> Long.parseLong(event.getString("arg1")))
                        .sum());
    }

    @Test
    void eachStatementHasItsOwnRateAndSkipsBeforeAnyTextIsMade() throws Exception {
        Child.Result result = limited("2 per Hour").run(Floods.class, "kinds").expect(0);
        assertThat(result.stdout()).isEqualTo("10");
        assertThat(result.stderr().lines())
                .hasSize(15)
                .contains(
                        "odbg message: ODBG_RATE skipped 3 of app Db:1 'row {}'",
                        "odbg message: ODBG_RATE skipped 3 of app Db:2 'row {}'",
                        "odbg message: ODBG_RATE skipped 3 of app Warning:1 'slow {}'");
    }

    @Test
    void theCountIsExactAcrossThreadsAndPeriods() throws Exception {
        String texts = limited("5/2ms")
                .env("ODBG_OUTPUT", "a.jfr")
                .run(Floods.class, "threads")
                .expect(0)
                .stdout();
        long written = Long.parseLong(texts);
        assertThat(written).isBetween(10L, 200_000L);
        assertThat(writtenAndSkipped()).containsExactly(written, 400_000 - written);
    }

    @Test
    void threadsThatSkipAStatementsFirstMessagesAtOnceAreAllCounted() throws Exception {
        limited("1/h")
                .env("ODBG_OUTPUT", "a.jfr")
                .run(Floods.class, "statements")
                .expect(0);
        assertThat(writtenAndSkipped().get(1)).isEqualTo(15_000);
    }

    @Test
    void whatIsPastTheRateIsHeldIfTheHoldSelectsIt() throws Exception {
        assertThat(limited("2/h")
                        .env("ODBG_HOLD", "db")
                        .run(Floods.class, "fails")
                        .stderr())
                .isEqualTo("app --> row 0\napp --> row 1\napp --> row 2\napp --> row 3\napp error: broken\n");
    }

    @Test
    void aStatementThatFallsSilentStillGetsItsCount() throws Exception {
        try (Child child = limited("1/s").start(Floods.class, "waits")) {
            Await.until("the count", () -> child.stderr().contains("skipped"));
        }
    }

    @Test
    void aRecordingThatStopsHasTheCountSoFar() throws Exception {
        limited("2/h").env("ODBG_OUTPUT", "jfr").run(Floods.class, "records").expect(0);
        assertThat(writtenAndSkipped()).containsExactly(2L, 7L);
    }

    @Test
    void templatesThatAreNoConstantsNeitherFillTheHeapNorFreeAnotherStatement() throws Exception {
        limited("3/h")
                .env("ODBG_OUTPUT", "a.jfr")
                .env("ODBG_MAX_SIZE", "5m")
                .options("-Xmx48m")
                .run(Floods.class, "unique")
                .expect(0);
        assertThat(Recorded.texts(folder.resolve("a.jfr"))).doesNotContain("row {}");
    }
}
