package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** odbg's own recording in the JDK's {@code jfr} command. */
class StockToolsTest extends WithOwnRecording {
    static final class Failing {
        public static void main(String[] arguments) {
            DebugComponent app = Odbg.component("app");
            app.failure().log("plain");
            app.failure().log("{} {}", 1, "thrown", new IllegalStateException());
            app.report().log("{} {} {} {} {}", 1, 2, 3, 4, 5);
            app.report().logf("%d", 1);
            app.failure().write(out -> out.add("written"));
            app.channel(DebugType.ERROR).log("debug {}", 1);
            app.channel(DebugType.ERROR).logf("debug %d", 2);
            app.fatal(1).log("the end");
        }
    }

    static final class Pausing {
        private static File workerInProc = new File("/proc/thread-self");

        public static void main(String[] arguments) throws InterruptedException {
            Odbg.component("app").channel().log("begun");
            Thread worker = new Thread(Pausing::collect, "collecting");
            worker.start();
            worker.join();
            // The JVM records a thread's end only after join has returned.
            Await.until("the thread to be gone", () -> !workerInProc.exists());
            Thread.sleep(50);
        }

        private static void collect() {
            try {
                workerInProc = workerInProc.getCanonicalFile();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            byte[][] garbage = new byte[16][];
            for (int i = 0; i < 1_000; i++) {
                garbage[i % garbage.length] = new byte[1 << 16];
            }
            System.gc();
        }
    }

    private String jfr(String... arguments) throws Exception {
        String[] command = Stream.of(List.of(Launch.jdkTool("jfr")), List.of(arguments), List.of("out/app.jfr"))
                .flatMap(List::stream)
                .toArray(String[]::new);
        return Launch.in(folder).runCommand(command).expect(0).stdout();
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "3"})
    void theFiveFramesOfAnErrorHaveItsCaller(String hold) throws Exception {
        Child.Result live = Service.recording(folder)
                .env("ODBG_HOLD", hold)
                .run(Failing.class)
                .expect(134);
        assertThat(live.stderr()).contains("app error: plain\n", "the end\n");
        assertThat(jfr("print", "--events", "odbg.Error").strip().split("\n(?=odbg.Error)", -1))
                .hasSize(8)
                .allMatch(event -> event.contains("StockToolsTest$Failing.main(String[])"));
        assertThat(Cli.print(out("app.jfr"), "--format", "json").lines().map(JsonValue::parse))
                .hasSize(8)
                .allMatch(error -> error.list("stackTrace").get(0).toString().contains("Failing.main:"));
    }

    @Test
    void whatTheViewsJoinIsRecorded() throws Exception {
        Service.recording(folder).options("-Xmx32m").run(Pausing.class).expect(0);
        assertThat(Recorded.events(out("app.jfr"), "jdk.*").stream()
                        .map(event -> event.getEventType().getName().substring("jdk.".length())))
                .contains(
                        "YoungGarbageCollection",
                        "OldGarbageCollection",
                        "GCPhasePauseLevel1",
                        "SafepointBegin",
                        "SafepointStateSynchronization",
                        "SafepointEnd",
                        "ThreadEnd",
                        "ThreadSleep");
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void theViewsOfCollectionsSafepointsAndThreadsAreWhole() throws Exception {
        Service.recording(folder).options("-Xmx32m").run(Pausing.class).expect(0);
        assertThat(jfr("view", "--width", "160", "gc"))
                .contains("Young Garbage Collection", "Old Garbage Collection")
                .doesNotContain("Unknown", "N/A");
        // The recording ends inside its last safepoint.
        assertThat(jfr("view", "--width", "160", "safepoints").replaceFirst("Indefinite.*\\s*$", ""))
                .contains(" ms")
                .doesNotContain("Indefinite", "N/A");
        assertThat(jfr("view", "--width", "160", "thread-start")).containsPattern("Pausing.main.* collecting +\\d");
    }
}
