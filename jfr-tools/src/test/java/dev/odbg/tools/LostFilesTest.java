package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.events.store.RunFolder;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LostFilesTest extends WithOwnRecording {
    private static final Pattern GAP = Pattern.compile("nothing was recorded from (\\S+) to (\\S+)");

    private Launch beside(boolean anotherRecording) throws IOException {
        Launch launch = Service.recording(folder);
        return anotherRecording ? launch.options("-XX:StartFlightRecording:filename=other.jfr") : launch;
    }

    private static void replaceByAFile(Path out) throws IOException {
        Files.move(out, out.resolveSibling("moved"));
        Files.createFile(out);
    }

    /** The status ends chunks, so it is not asked for until odbg has noticed the loss. */
    private static void awaitRestart(Child child) {
        Await.until("the loss to be noticed", () -> child.stderr().contains("deleted or truncated"));
        awaitClosedGap(child);
        awaitStatements(child);
    }

    private static void awaitClosedGap(Child child) {
        Await.until(
                "the recording to resume",
                () -> GAP.matcher(Cli.run("status", child.pid()).stdout())
                        .results()
                        .anyMatch(gap -> !gap.group(2).equals("now")));
    }

    private static void awaitStatements(Child child) {
        Await.until("the statements", () -> Service.ask(child, "recording"));
    }

    /** Returns a time in the same chunk as the message, and ends that chunk. */
    private static Instant sayAndRotate(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Instant written = Instant.now();
        Service.tell(child, "rotate");
        return written;
    }

    /** Returns a time in the same chunk as the message. */
    private Instant say(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Instant written = Instant.now();
        Await.until("a flush", () -> Cli.run("print", out("app.jfr")).stdout().contains(word));
        return written;
    }

    /** Returns when the chunk starts that holds this time. */
    private long chunkAt(Instant time) {
        return RunFolder.chunksIn(out("app.jfr.runs")).stream()
                .mapToLong(RunFolder.ChunkFile::startNanos)
                .filter(start -> Instant.ofEpochSecond(0, start).isBefore(time))
                .max()
                .orElseThrow();
    }

    private Path pathOf(long chunkStart) {
        return RunFolder.chunksIn(out("app.jfr.runs")).stream()
                .filter(chunk -> chunk.startNanos() == chunkStart)
                .map(RunFolder.ChunkFile::path)
                .findAny()
                .orElseThrow();
    }

    private static void damage(Path chunk, String how) throws IOException {
        if (how.equals("delete")) {
            Files.delete(chunk);
        } else {
            try (RandomAccessFile file = new RandomAccessFile(chunk.toFile(), "rw")) {
                file.setLength(how.equals("empty") ? 0 : file.length() / 2);
            }
        }
    }

    private static boolean namesAGapAt(String text, Instant time) {
        return GAP.matcher(text)
                .results()
                .anyMatch(gap -> Instant.parse(gap.group(1)).isBefore(time)
                        && Instant.parse(gap.group(2)).isAfter(time));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFolderThatIsMovedAwayAndComesBackLosesNothingButThePause(boolean anotherRecording) throws Exception {
        Instant before;
        try (Child child = beside(anotherRecording).start(Service.class)) {
            before = sayAndRotate(child, "before");
            say(child, "live");
            replaceByAFile(out(""));
            Await.until("the pause", () -> child.stderr().contains("paused") || !child.isAlive());
            Service.tell(child, "say meanwhile");
            Files.delete(out(""));
            Files.move(folder.resolve("moved"), out(""));
            awaitStatements(child);
            awaitClosedGap(child);
            Service.tell(child, "say after");
            assertThat(child.finish().expect(0).warnings()).hasSize(1);
        }
        String printed = Cli.print(out("app.jfr"));
        assertThat(printed).contains("app --> before\napp --> live\n", "nothing was recorded", "app --> after\n");
        assertThat(namesAGapAt(printed, before)).as(printed).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"true, before", "false, before", "true, during", "false, during"})
    void theProgramEndsWellIfTheFolderGoesAtExit(boolean anotherRecording, String when) throws Exception {
        assertThat(beside(anotherRecording)
                        .run(MovesAtExit.class, when)
                        .expect(0)
                        .warnings())
                .hasSize(1);
        assertThat(Cli.run("print", folder.resolve("moved/app.jfr")).stdout()).contains("app --> before\n");
        if (anotherRecording) {
            assertThat(Recorded.events(folder.resolve("other.jfr"), "jdk.*")).isNotEmpty();
        }
    }

    @Test
    void anExitWaitsForThePauseThatIsUnderWay() throws Exception {
        assertThat(Service.recording(folder)
                        .run(ExitsWhilePausing.class)
                        .expect(0)
                        .warnings())
                .singleElement()
                .asString()
                .contains("is paused");
    }

    /** Keeps the recorder's thread from writing its warning until the thread that runs the exit waits. */
    static final class ExitsWhilePausing {
        public static void main(String[] arguments) throws Exception {
            Odbg.component("app").channel().log("before");
            Thread main = Thread.currentThread();
            CountDownLatch warning = new CountDownLatch(1);
            System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err)) {
                @Override
                public void write(byte[] bytes, int start, int length) {
                    if (Thread.currentThread().getName().equals("odbg recording")) {
                        warning.countDown();
                        Await.until("the exit to wait", () -> main.getState() == Thread.State.TIMED_WAITING);
                    }
                    super.write(bytes, start, length);
                }
            });
            replaceByAFile(Path.of("out"));
            warning.await();
            System.exit(0);
        }
    }

    static final class MovesAtExit {
        public static void main(String[] arguments) throws IOException {
            Odbg.component("app").channel().log("before");
            if (arguments[0].equals("before")) {
                replaceByAFile(Path.of("out"));
            } else {
                Runtime.getRuntime().addShutdownHook(new Thread(MovesAtExit::moveAfterAFlush));
            }
        }

        private static void moveAfterAFlush() {
            Await.until("a flush", () -> !RunFolder.chunksIn(Path.of("out")).isEmpty());
            Await.until("the move", () -> {
                replaceByAFile(Path.of("out"));
                return true;
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"live, delete", "live, empty", "live, halve", "finished, delete", "finished, halve"})
    void aLostChunkIsNamedAndTheRestIsSaved(String which, String how) throws Exception {
        Instant kept;
        Instant lost;
        try (Child child = Service.recording(folder).start(Service.class)) {
            kept = sayAndRotate(child, "kept");
            lost = which.equals("finished") ? sayAndRotate(child, "vanished") : say(child, "vanished");
            long start = chunkAt(lost);
            if (which.equals("finished")) {
                Await.until("odbg to keep it", () -> pathOf(start).endsWith(start + ".jfr"));
            }
            damage(pathOf(start), how);
            awaitRestart(child);
            Service.tell(child, "say after");
            Child.Result result = child.finish().expect(0);
            assertThat(result.warnings()).first().asString().contains("deleted or truncated");
        }
        String printed = Cli.print(out("app.jfr"));
        assertThat(printed).contains("app --> kept\n", "app --> after\n");
        assertThat(namesAGapAt(printed, lost)).as(printed).isTrue();
        assertThat(namesAGapAt(printed, kept)).as(printed).isFalse();
    }

    @Test
    void aCleanUpThatComesAgainLeavesEveryLossNamed() throws Exception {
        Instant first;
        Instant second;
        try (Child child = Service.recording(folder).start(Service.class)) {
            first = sayAndRotate(child, "first");
            Files.delete(pathOf(chunkAt(say(child, "second"))));
            awaitRestart(child);
            second = say(child, "third");
            try (Stream<Path> files = Files.walk(out("app.jfr.runs"))) {
                files.filter(file -> file.toString().endsWith(".jfr"))
                        .toList()
                        .forEach(file -> file.toFile().delete());
            }
            // The exit may come before odbg has noticed.
            child.finish().expect(0);
        }
        // JFR may have reported the loss too, which is a status of 1.
        String printed = Cli.run("print", out("app.jfr")).stdout();
        assertThat(namesAGapAt(printed, first) && namesAGapAt(printed, second))
                .as(printed)
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pause", "end"})
    void noCallWaitsForARecorderThatIsNotRunning(String how) throws Exception {
        assertThat(Service.recording(folder).run(WritesOn.class, how).expect(0).stdout())
                .endsWith("waits: 0\n");
    }

    static final class WritesOn {
        public static void main(String[] arguments) throws IOException {
            DebugChannel channel = Odbg.component("app").channel();
            String text = "x".repeat(100_000);
            Recording own = FlightRecorder.getFlightRecorder().getRecordings().get(0);
            Thread recorder = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals("odbg recording"))
                    .findAny()
                    .orElseThrow();
            try (Recording other = new Recording()) {
                other.start();
                if (arguments[0].equals("pause")) {
                    replaceByAFile(Path.of("out"));
                } else {
                    own.stop();
                }
                while (FlightRecorder.getFlightRecorder().getRecordings().contains(own)) {
                    channel.log("{}", text);
                }
                if (arguments[0].equals("pause")) {
                    long naps = waitsOf(recorder);
                    Await.until("the recorder to sleep", () -> waitsOf(recorder) > naps + 3);
                }
                long before = waitsOf(Thread.currentThread());
                for (int i = 0; i < 100; i++) {
                    channel.log("{}", text);
                }
                System.out.println("waits: " + (waitsOf(Thread.currentThread()) - before));
            }
        }

        @SuppressWarnings("deprecation")
        private static long waitsOf(Thread thread) {
            return ManagementFactory.getThreadMXBean()
                    .getThreadInfo(thread.getId())
                    .getWaitedCount();
        }
    }
}
