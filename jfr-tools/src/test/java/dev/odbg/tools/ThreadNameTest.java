package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.Span;
import dev.odbg.events.schema.ThreadNameEvent;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A message has the name that its thread had when it was written. */
@Execution(ExecutionMode.CONCURRENT)
class ThreadNameTest {
    private static final int JOBS = 20_000;

    @TempDir
    Path folder;

    /** Each message's text is its thread's name. */
    static final class Renaming {
        private static final DebugChannel LOG = Odbg.component("app").channel();

        public static void main(String[] arguments) throws Exception {
            switch (arguments[0]) {
                case "never" -> say("main");
                case "twice" -> renameTwice();
                case "live" -> {
                    say("main");
                    System.out.println("ready");
                    System.in.read();
                    renameTwice();
                    System.in.readAllBytes();
                }
                case "pool" -> runJobs(Executors.newFixedThreadPool(4));
                default ->
                    runJobs((ExecutorService) Executors.class
                            .getMethod("newVirtualThreadPerTaskExecutor")
                            .invoke(null));
            }
        }

        private static void renameTwice() {
            say("main");
            say("job-1");
            try (Span span = LOG.at(1).span("job-2")) {
                Thread.currentThread().setName("job-2");
            }
            say("main");
        }

        private static void runJobs(ExecutorService pool) throws InterruptedException {
            for (int i = 0; i < JOBS; i++) {
                String job = "job-" + i;
                pool.execute(() -> {
                    say(job);
                    say(job + "-end");
                });
                if (i == JOBS / 2) {
                    endChunk();
                }
            }
            pool.shutdown();
            pool.awaitTermination(1, TimeUnit.MINUTES);
        }

        private static void say(String name) {
            Thread.currentThread().setName(name);
            LOG.at(1).log("{}", name);
        }
    }

    private Launch recording() {
        return Launch.in(folder).env("ODBG_FILTER", "1").env("ODBG_OUTPUT", "app.jfr");
    }

    private Path record(String what) throws Exception {
        recording().run(Renaming.class, what).expect(0);
        return folder.resolve("app.jfr");
    }

    private static List<JsonValue> json(Path file) {
        return Cli.print(file, "--format", "json").lines().map(JsonValue::parse).toList();
    }

    private static List<String> threadsOfLongLines(String lines) {
        return lines.lines()
                .map(line -> line.replaceFirst(".*? \\[(.*?)] .*", "$1"))
                .toList();
    }

    @Test
    void everyFormatAndSelectionHasTheNameAtTheTimeOfTheMessage() throws Exception {
        Path file = record("twice");
        List<String> names = List.of("main", "job-1", "job-2", "main");
        assertThat(json(file).stream().map(message -> message.text("thread"))).isEqualTo(names);
        assertThat(threadsOfLongLines(Cli.print(file, "--format", "long"))).isEqualTo(names);
        assertThat(JsonValue.parse(Cli.print(file, "--format", "trace")).list("traceEvents").stream()
                        .map(event -> event.get("args"))
                        .filter(fields -> fields.has("thread"))
                        .map(fields -> fields.text("thread")))
                .isEqualTo(names);
        assertThat(Cli.print(file, "--thread", "job-1")).isEqualTo("app --> job-1\n");
        assertThat(Cli.print(file, "--thread", "main")).isEqualTo("app --> main\n".repeat(2));
        assertThat(Cli.run("report", file, "--thread", "job-1").expect(0).stdout())
                .contains("1 message in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pool", "virtual"})
    void threadsThatAreRenamedForEachJobHaveEachName(String threads) throws Exception {
        assumeTrue(threads.equals("pool") || Runtime.version().feature() >= 21, "this needs virtual threads");
        assertThat(json(record(threads)))
                .hasSize(2 * JOBS)
                .filteredOn(message -> !message.text("thread").equals(message.text("text")))
                .isEmpty();
    }

    /** Writes what a thread does that stands still between the event of its name and the message. */
    @Name("odbg.Init")
    @Registered(false)
    @StackTrace(false)
    static final class LateMessage extends Event {
        int level = 1;
        String component = "app";
        String message = "late";

        public static void main(String[] arguments) throws IOException {
            FlightRecorder.register(LateMessage.class);
            FlightRecorder.register(ThreadNameEvent.class);
            Recorded.record(Path.of("late.jfr"), Map.of(), () -> {
                new ThreadNameEvent("job-0").commit();
                endChunk();
                new ThreadNameEvent("job-1").commit();
                for (int i = 0; i < Integer.parseInt(arguments[0]); i++) {
                    endChunk();
                }
                new LateMessage().commit();
                new ThreadNameEvent("job-2").commit();
                new LateMessage().commit();
            });
        }
    }

    private static void endChunk() {
        FlightRecorder.getFlightRecorder().takeSnapshot().close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3"})
    void aMessageHasItsNameThoughChunksEndedSinceTheRenaming(String chunkEnds) throws Exception {
        Launch.in(folder).run(LateMessage.class, chunkEnds).expect(0);
        assertThat(json(folder.resolve("late.jfr")))
                .extracting(message -> message.text("thread"))
                .containsExactly("job-1", "job-2");
    }

    @Test
    void tailHasTheNewName() throws Exception {
        try (Child child = recording().start(Renaming.class, "live")) {
            child.awaitStdout("ready");
            try (Child tail = Launch.in(folder)
                    .start(Main.class, "tail", "" + child.pid(), "--since", "1h", "--format", "long")) {
                tail.awaitStdout("--> main");
                child.send("");
                Await.until(
                        "all messages",
                        () -> tail.stdout().lines().count() == 5
                                && tail.stdout().endsWith("\n"));
                assertThat(threadsOfLongLines(tail.stdout())).containsExactly("main", "main", "job-1", "job-2", "main");
            }
        }
    }

    @Test
    void aChunkIsParsedAgainOnlyIfANameDiffersFromJfrs() throws Exception {
        assertThat(extraParses(record("never"))).isZero();
        assertThat(Recorded.events(folder.resolve("app.jfr"), "odbg.ThreadName"))
                .isNotEmpty();
        assertThat(extraParses(record("twice"))).isPositive();
    }

    private static int extraParses(Path file) throws Exception {
        AtomicInteger parses = new AtomicInteger();
        try (Inputs inputs = new Inputs(new Findings(), null)) {
            inputs.add(file.toString(), InputStream.nullInputStream());
            new RecordingReader(new Findings(), share -> {}).read(inputs.chunks(), context -> {
                parses.incrementAndGet();
                return new ChunkHandler(context.threadNames()::of, facts -> {});
            });
            return parses.get() - inputs.chunks().size();
        }
    }

    /** Writes what format 1 has for a debug type that a program called ThreadName. */
    @Name("odbg.ThreadName")
    @Registered(false)
    @StackTrace(false)
    static final class OldMessage extends Event {
        int level = 1;
        String component = "app";
        String message = "a message";

        public static void main(String[] arguments) throws IOException {
            FlightRecorder.register(OldMessage.class);
            Recorded.record(Path.of("old.jfr"), Map.of(), () -> new OldMessage().commit());
        }
    }

    @Test
    void messagesOfADebugTypeCalledThreadNameStillPrint() throws Exception {
        Launch.in(folder).run(OldMessage.class).expect(0);
        assertThat(Cli.print(folder.resolve("old.jfr"), "--format", "long"))
                .endsWith("[main] ThreadName:1 app --> a message\n");
    }
}
