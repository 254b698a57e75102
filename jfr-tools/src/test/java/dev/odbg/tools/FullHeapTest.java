package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.events.store.RunFolder;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import java.util.concurrent.Semaphore;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Period;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FullHeapTest extends WithOwnRecording {
    @Test
    void everythingGoesOnAfterTheHeapWasFull() throws Exception {
        try (Child child = Service.recording(folder)
                .env("ODBG_MAX_SIZE", "5m")
                .options("-Xmx32m")
                .start(FillsTheHeap.class)) {
            child.awaitStdout("ready");
            Cli.run("boost", child.pid(), "4", "--for", "2s").expect(0);
            child.send("");
            sayAndAwaitFlush(child, "flushed");
            Await.until("the boost to end", () -> !Service.ask(child, "enabled"));

            Service.tell(child, "flood 200 100000");
            assertThat(RunFolder.chunksIn(out("app.jfr.runs")).stream()
                            .mapToLong(RunFolder.ChunkFile::size)
                            .sum())
                    .isLessThan(10 << 20);

            // JFR can end the JVM if the folder goes just as one of the flood's last chunks ends.
            sayAndAwaitFlush(child, "calm");
            deleteTheRunsFolder();
            Await.until(
                    "the loss to show",
                    () -> Cli.run("status", child.pid()).stdout().contains("its folder was deleted"));
            assertThat(child.finish().expect(0).stderr()).doesNotContain("thread \"odbg");
        }
    }

    @Test
    void messagesReachTheDiskWithoutJfrsFlushesAndSilenceCostsNoChunks() throws Exception {
        try (Child child = Service.recording(folder).start(StopsTheFlushes.class)) {
            sayAndAwaitFlush(child, "first");
            sayAndAwaitFlush(child, "second");
            int chunks = RunFolder.chunksIn(out("app.jfr.runs")).size();
            long start = System.nanoTime();
            Await.until("three quiet seconds", () -> System.nanoTime() - start > 3_000_000_000L);
            assertThat(RunFolder.chunksIn(out("app.jfr.runs"))).hasSizeLessThanOrEqualTo(chunks + 1);
        }
    }

    /** After a line on stdin, keeps the heap full for longer than JFR's periodic thread sleeps. */
    static final class FillsTheHeap {
        static Object @Nullable [] held;

        public static void main(String[] arguments) throws Exception {
            Odbg.component("app").channel().log("before");
            System.out.println("ready");
            System.in.read();
            long end = System.nanoTime() + 2_500_000_000L;
            for (int length = 1 << 16; System.nanoTime() - end < 0; ) {
                try {
                    Object[] more = new Object[length];
                    more[0] = held;
                    held = more;
                } catch (OutOfMemoryError e) {
                    length = length > 1 ? length / 2 : 1;
                }
            }
            held = null;
            Service.main(arguments);
        }
    }

    /** Holds JFR's periodic thread for good, which is as if it had died. */
    static final class StopsTheFlushes {
        @Period("20 ms")
        static final class Tick extends Event {}

        public static void main(String[] arguments) throws Exception {
            Odbg.component("app").channel().log("before");
            Semaphore never = new Semaphore(0);
            FlightRecorder.addPeriodicEvent(Tick.class, never::acquireUninterruptibly);
            Await.until("the periodic thread", never::hasQueuedThreads);
            Service.main(arguments);
        }
    }
}
