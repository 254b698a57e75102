package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

/** Idle threads flood the recording with their waits. */
class JvmEventShareTest extends WithOwnRecording {
    private static final long LIMIT = 2 << 20;

    /** About 45 bytes each, so this many are more than the whole limit. */
    private static final int WAITS = 60_000;

    /** Waits once for long, then lets a pool poll while it counts, and answers each line with the threshold in force. */
    public static final class IdlePool {
        public static void main(String[] arguments) throws Exception {
            DebugChannel channel = Odbg.component("app").channel();
            channel.log("first");
            System.gc();
            Thread patient = new Thread(() -> LockSupport.parkNanos(1_500_000_000), "patient");
            patient.start();
            patient.join();
            List<Thread> pool = IntStream.range(0, 200)
                    .mapToObj(i -> new Thread(IdlePool::poll))
                    .toList();
            pool.forEach(Thread::start);
            for (int i = 0; i < pool.size(); i++) {
                channel.log("tick {}", i);
                pool.get(i).join(30);
            }
            for (Thread thread : pool) {
                thread.join();
            }
            channel.log("last");
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                for (int i = 0; line.equals("flood") && i < 5_000; i++) {
                    channel.log("{}", i + "x".repeat(100));
                }
                String threshold = FlightRecorder.getFlightRecorder()
                        .getRecordings()
                        .get(0)
                        .getSettings()
                        .get("jdk.ThreadPark#threshold");
                System.out.println(line + " " + threshold);
            }
        }

        private static void poll() {
            for (int i = 0; i < WAITS / 200; i++) {
                LockSupport.parkNanos(25_000_000);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit", "kill"})
    void theyTakeAFifthAtMostAndTheLongestStay(String end) throws Exception {
        try (Child child = start()) {
            AtomicLong peak = new AtomicLong();
            // It answers after its last message. To print all the while would slow down both it and this watch.
            child.send("now");
            Await.until("the last message", () -> {
                peak.accumulateAndGet(diskUse(out("")), Math::max);
                return !child.isAlive()
                        || (child.stdout().contains("now ")
                                && Cli.run("print", out("app.jfr")).stdout().contains("last"));
            });
            assertThat(peak.get()).isLessThan(2 * LIMIT);
            if (end.equals("exit")) {
                Path recent = folder.resolve("recent.jfr");
                Launch.in(folder)
                        .runCommand(
                                Launch.jdkTool("jcmd"), "" + child.pid(), "JFR.dump", "name=odbg", "filename=" + recent)
                        .expect(0);
                assertThat(Cli.print(recent)).endsWith("app --> last\n");
                Cli.run("dump", child.pid(), "-o", folder.resolve("live.jfr")).expect(0);
                assertThinned(folder.resolve("live.jfr"));
                assertThat(child.finish().expect(0).stderr()).isEmpty();
            }
        }
        if (end.equals("kill")) {
            assertThat(Cli.print(out("app.jfr"))).isEqualTo(allMessages());
            Cli.run("dump", out("app.jfr")).expect(0);
        }
        assertThinned(out("app.jfr"));
        assertThat(filesInOut()).containsExactly("app.jfr");
    }

    @Test
    void tailMissesNothingAndShortWaitsReturnOnceThereIsRoom() throws Exception {
        try (Child child = start()) {
            Await.until(
                    "the first message",
                    () -> Cli.run("print", out("app.jfr")).stdout().contains("first"));
            try (Child tail = Launch.in(folder).start(Main.class, "tail", "" + child.pid(), "--since", "1h")) {
                tail.awaitStdout("last");
                assertThat(tail.stdout()).isEqualTo(allMessages());
            }
            child.send("now");
            child.awaitStdout("now ");
            assertThat(child.stdout()).doesNotContain("now 20 ms");
            Await.until("the usual threshold", () -> {
                child.send("flood");
                return child.stdout().contains("flood 20 ms");
            });
        }
    }

    private Child start() throws IOException {
        return Service.recording(folder).env("ODBG_MAX_SIZE", "2m").start(IdlePool.class);
    }

    private static String allMessages() {
        return IntStream.range(0, 200)
                .mapToObj(i -> "app --> tick " + i + "\n")
                .collect(Collectors.joining("", "app --> first\n", "app --> last\n"));
    }

    private static void assertThinned(Path file) throws Exception {
        assertThat(Cli.run("print", file)).isEqualTo(new Child.Result(0, allMessages(), ""));
        assertThat(bytesOfJvmEvents(file)).isBetween(LIMIT / 10, LIMIT / 5);
        assertThat(Recorded.events(file, "jdk.ThreadPark"))
                .anyMatch(wait -> wait.getThread().getJavaName().equals("patient")
                        && wait.getDuration().compareTo(Duration.ofSeconds(1)) > 0
                        && wait.getStackTrace() != null);
        assertThat(Recorded.events(file, "jdk.GCPhasePause")).isNotEmpty();
        assertThat(JfrLoaderToolkit.loadEvents(file.toFile()).stream()
                        .mapToLong(items -> items.getItemCount())
                        .sum())
                .isEqualTo(Recorded.events(file, ".*").size());
    }

    private static long bytesOfJvmEvents(Path file) throws IOException {
        long bytes = 0;
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            for (StoredChunk chunk : StoredChunk.allIn(in)) {
                Set<Long> types = chunk.metadata().ids().entrySet().stream()
                        .filter(type -> type.getKey().startsWith("jdk."))
                        .map(Map.Entry::getValue)
                        .collect(Collectors.toSet());
                Cursor event = chunk.cursor();
                for (long type = event.nextEvent(); type >= 0; type = event.nextEvent()) {
                    bytes += type > Cursor.CHECKPOINT && types.contains(type)
                            ? event.eventEnd() - event.eventStart()
                            : 0;
                }
            }
        }
        return bytes;
    }
}
