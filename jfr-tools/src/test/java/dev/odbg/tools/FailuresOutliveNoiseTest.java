package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Configuration;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

/** The size limit drops old messages, but not the failures among them. */
class FailuresOutliveNoiseTest extends WithOwnRecording {
    private static final int LIMIT = 1 << 20;

    /** Takes the steps that its arguments name. */
    public static final class Program {
        private static final DebugChannel WRITTEN = Odbg.component("app").channel();
        private static final DebugChannel HELD = Odbg.component("database").channel();

        public static void main(String[] steps) throws Exception {
            for (String step : steps) {
                switch (step) {
                    case "fail" -> fail();
                    case "slow" -> beSlow();
                    case "storm", "concatenated" -> storm(step.equals("concatenated"));
                    case "different" -> failDifferently();
                    case "collect" -> System.gc();
                    case "profile" -> profile();
                    case "pause" -> Thread.sleep(2500);
                    case "wait" -> {
                        System.out.println("waiting");
                        System.in.read();
                    }
                    default -> noise(Integer.parseInt(step) * (long) LIMIT);
                }
            }
        }

        private static void fail() {
            Thread.currentThread().setName("renamed");
            try (Scope healthy = Odbg.scope("order-6")) {
                WRITTEN.log("a healthy request");
            }
            try (Scope failing = Odbg.scope("order-7")) {
                WRITTEN.log("an ordinary message of the request");
                for (int i = 0; i < 5; i++) {
                    HELD.log("asking for connection number {}", i);
                }
                Odbg.component("app").failure().log("the payment of {} was refused", "17 €");
            }
        }

        private static void beSlow() {
            try (Scope slow = Odbg.scope("order-8")) {
                HELD.log("waiting for the lock on {}", "stock");
                System.gc();
                for (long end = System.nanoTime() + 600_000_000; System.nanoTime() < end; ) {
                    LockSupport.parkNanos(600_000_000);
                }
            }
        }

        private static void storm(boolean concatenated) {
            for (int i = 0; i < 30_000; i++) {
                try (Scope failing = Odbg.scope("storm-" + i)) {
                    HELD.log("calling the supplier for {}", i);
                    Odbg.component("app")
                            .failure()
                            .log("the supplier is down, in call " + (concatenated ? i : "{}") + ".", i);
                }
            }
        }

        /** Each in a chunk of its own, which is the most that they can cost. */
        private static void failDifferently() {
            for (int i = 0; i < 25; i++) {
                Odbg.component("part" + i).failure().log("broken");
                FlightRecorder.getFlightRecorder().takeSnapshot().close();
                noise(LIMIT / 8);
            }
        }

        private static void profile() throws Exception {
            Recording other = new Recording(Configuration.getConfiguration("default"));
            other.setMaxSize(LIMIT);
            other.start();
        }

        private static void noise(long bytes) {
            String filler = "x".repeat(100);
            for (long i = 0; i < bytes; i += 4L * filler.length()) {
                WRITTEN.log("noise {} {} {} {}", filler + i, i + filler, filler + -i, -i + filler);
            }
        }
    }

    @Test
    void anErrorAndASlowScopeOutliveAHundredTimesTheLimit() throws Exception {
        launch().env("ODBG_SLOW", "500ms")
                .run(Program.class, "fail", "slow", "100")
                .expect(0);

        Path file = out("app.jfr");
        assertHasTheFailure(file);
        assertThat(Files.size(file)).isLessThanOrEqualTo(LIMIT);
        assertThat(Cli.run("print", file, "--scope", "order-8").stdout()).contains("waiting for the lock on stock");
        assertThat(Recorded.events(file, "jdk.ThreadPark"))
                .anyMatch(wait -> wait.getDuration().toMillis() > 300
                        && wait.getStackTrace().getFrames().stream()
                                .anyMatch(frame -> frame.getMethod().getName().equals("beSlow")));
        assertThat(Recorded.events(file, "jdk.GarbageCollection"))
                .anyMatch(collection -> collection.getString("cause").equals("System.gc()"));
        assertThat(Cli.run("report", file).expect(0).stdout()).contains("is complete from");
        assertThat(Cli.run("report", file, "--format", "json").expect(0).stdout())
                .contains("\"completeFrom\"");
        assertThat(Launch.in(folder)
                        .runCommand(Launch.jdkTool("jfr"), "print", file.toString())
                        .expect(0)
                        .stdout())
                .contains("the payment of {} was refused");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theyOutliveAKill(boolean besideAnotherRecording) throws Exception {
        try (Child child =
                launch().start(Program.class, besideAnotherRecording ? "profile" : "0", "fail", "5", "pause", "wait")) {
            child.awaitStdout("waiting");
        }

        assertThat(Cli.run("print", out("app.jfr")).expect(0).stdout()).contains("connection number 4", "refused");
        Cli.run("dump", out("app.jfr")).expect(0);
        assertThat(Cli.run("print", out("app.jfr")).expect(0).stdout()).contains("connection number 4", "refused");
        assertOtherParsersAgree(out("app.jfr"));
        assertPrivateAndWithoutSecrets(out("app.jfr"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"storm", "concatenated"})
    void aStormGivesWayButForItsFirstAndNewest(String storm) throws Exception {
        launch().run(Program.class, "fail", storm, "3").expect(0);

        Path file = out("app.jfr");
        assertHasTheFailure(file);
        assertThat(Cli.run("print", file).stdout())
                .contains("calling the supplier for 0\n", "in call 0.", "in call 29999.")
                .doesNotContain("in call 10000.");
        assertThat(sizesOfFailures(file).stream().mapToLong(Long::longValue).sum())
                .isLessThanOrEqualTo(LIMIT / 4);
        assertThat(Files.size(file)).isLessThanOrEqualTo(LIMIT);
    }

    @Test
    void aFailureTakesAFewKilobytes() throws Exception {
        launch().run(Program.class, "different", "3").expect(0);

        assertThat(Cli.run("print", out("app.jfr")).stdout().lines().filter(line -> line.contains("broken")))
                .hasSize(25);
        // The first also declares the types that the JDK's views need.
        assertThat(sizesOfFailures(out("app.jfr")).stream().skip(1))
                .isNotEmpty()
                .allMatch(size -> size < 10_000);
    }

    @Test
    void aRecordingWithoutFailuresAlsoSaysFromWhenItIsComplete() throws Exception {
        launch().run(Program.class, "3").expect(0);

        assertThat(Cli.run("print", out("app.jfr")).expect(0).stderr().lines())
                .singleElement()
                .asString()
                .contains("is complete from");
        assertThat(sizesOfFailures(out("app.jfr"))).hasSize(1);
    }

    @Test
    void theAgeLimitRemovesThemToo() throws Exception {
        launch().env("ODBG_MAX_AGE", "2s")
                .run(Program.class, "fail", "2", "pause", "1")
                .expect(0);

        assertThat(Cli.run("print", out("app.jfr")).expect(0).stdout())
                .contains("noise")
                .doesNotContain("refused");
    }

    private Launch launch() throws IOException {
        return Service.recording(folder)
                .env("ODBG_FILTER", "app:2")
                .env("ODBG_HOLD", "2")
                .env("ODBG_SLOW", "off")
                .env("ODBG_MAX_SIZE", "1m");
    }

    private static void assertHasTheFailure(Path file) throws Exception {
        Child.Result printed = Cli.run("print", file, "--format", "long").expect(0);
        // On a stalled machine the healthy request can be slow.
        assertThat(printed.stdout().contains("a healthy request"))
                .isEqualTo(Recorded.events(file, "odbg.Scope").stream()
                        .anyMatch(scope -> scope.getString("id").equals("order-6")
                                && scope.getDuration().toMillis() >= 499));
        assertThat(printed.stdout()
                        .lines()
                        .filter(line -> line.contains("order-7"))
                        .toList()
                        .toString())
                .containsSubsequence(
                        "renamed", "an ordinary message", "number 0", "number 4", "the payment of 17 € was refused");
        assertThat(printed.stderr().lines()).singleElement().asString().contains("is complete from");
        assertThat(Recorded.events(file, "odbg.Scope"))
                .anyMatch(scope -> scope.getString("id").equals("order-7"));
        assertOtherParsersAgree(file);
    }

    private static void assertOtherParsersAgree(Path file) throws Exception {
        assertThat(JfrLoaderToolkit.loadEvents(file.toFile()).stream()
                        .filter(items -> items.getType().getIdentifier().startsWith("odbg."))
                        .mapToLong(items -> items.getItemCount())
                        .sum())
                .isEqualTo(Recorded.events(file, "odbg.*").size());
    }

    private static List<Long> sizesOfFailures(Path file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            List<Long> sizes = new ArrayList<>();
            for (StoredChunk chunk : StoredChunk.allIn(in)) {
                byte[] bytes = new byte[(int) chunk.header().size()];
                chunk.file().read(chunk.offset(), bytes, bytes.length);
                Path alone = Files.write(file.resolveSibling("one-chunk"), bytes);
                if (Recorded.events(alone, "odbg.Filter").get(0).getBoolean("failuresOnly")) {
                    sizes.add(chunk.header().size());
                }
            }
            return sizes;
        }
    }

    @Test
    void theJdksViewsStillWorkOnceTheFirstChunkHasOnlyFailures() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21, "this needs jfr view");
        launch().run(Program.class, "fail", "3", "collect").expect(0);

        assertThat(Launch.in(folder)
                        .runCommand(
                                Launch.jdkTool("jfr"),
                                "view",
                                "--width",
                                "160",
                                "gc",
                                out("app.jfr").toString())
                        .expect(0)
                        .stdout())
                .contains("Old Garbage Collection")
                .doesNotContain("Unknown");
    }
}
