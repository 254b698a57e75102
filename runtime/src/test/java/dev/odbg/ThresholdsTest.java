package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;

class ThresholdsTest extends InProcess {
    private static long highestLevel() {
        return IntStream.rangeClosed(1, 9)
                .filter(level -> INIT.at(level).isEnabled())
                .count();
    }

    @Test
    void thresholdsFollowTwoRecordingsAsTheyStartChangeAndStop() {
        try (Recording one = new Recording(Map.of("odbg.Init#level", "2"));
                Recording two = new Recording(Map.of("odbg.Init#level", "4"))) {
            assertThat(highestLevel()).isZero();
            one.start();
            assertThat(highestLevel()).isEqualTo(2);
            two.start();
            assertThat(highestLevel()).isEqualTo(4);
            two.setSettings(Map.of("odbg.Filter#spec", "app:6"));
            assertThat(highestLevel()).isEqualTo(6);
            two.setSettings(Map.of());
            assertThat(highestLevel()).isEqualTo(2);
            two.enable("odbg.Init").with("level", "1");
            one.stop();
            assertThat(highestLevel()).isEqualTo(1);
            two.stop();
            assertThat(highestLevel()).isZero();
            assertThat(Odbg.isDebugEnabled()).isFalse();
        }
    }

    @Test
    void twoRecordingsThatLeaveEnabledOutStillGetTheirMessages() throws IOException {
        try (Recording other = new Recording(Map.of("odbg.Init#level", "1"))) {
            other.start();
            assertThat(record(Map.of("odbg.Init#level", "2"), () -> INIT.at(2).log("x")))
                    .hasSize(1);
        }
    }

    @Test
    void anotherRecordingsThresholdOrSwitchDoesNotSilenceOneThatAsks() throws IOException {
        try (Recording other = new Recording(
                Map.of("odbg.Init#enabled", "false", "odbg.Sync#enabled", "true", "odbg.Sync#threshold", "1 s"))) {
            other.start();
            assertThat(record(
                            "1",
                            () -> Stream.of(INIT, APP.channel(DebugType.SYNC)).forEach(channel -> channel.log("x"))))
                    .hasSize(2);
        }
    }

    @Test
    void aRecordingGetsWhatTheProgramSelectsAndNeverChangesStderr() throws IOException {
        Odbg.setFilter("sync");
        assertThat(record("init", () -> {
                    INIT.log("recorded");
                    APP.channel(DebugType.SYNC).log("both");
                }))
                .hasSize(2);
        assertThat(stderr()).isEqualTo("app --> both\n");
    }

    @Test
    void aTypeFirstUsedDuringARecordingHasItsLevel() throws IOException {
        assertThat(record(
                        Map.of("odbg.Latecomer#level", "2"),
                        () -> IntStream.rangeClosed(1, 3)
                                .forEach(level ->
                                        APP.channel("Latecomer").at(level).log("x"))))
                .hasSize(2);
    }

    @Test
    void aBadSettingWarnsOnceAndTheRestCounts() throws IOException {
        assertThat(record("a b;init", () -> INIT.log("x"))).hasSize(1);
        assertThat(stderr().lines())
                .singleElement()
                .asString()
                .startsWith("odbg warning: odbg.Filter#spec: ")
                .contains("'a b'");
    }

    @Test
    void changesReachLoopsThatAreCompiled() throws Exception {
        Child.Result result = Launch.in(folder)
                .fullyCompiled()
                .options("-Xbatch")
                .run(Spinning.class)
                .expect(0);
        assertThat(result.stdout().lines())
                .containsExactly("constant channel", "channel in a field", "info line", "component in a field");
    }

    static final class Spinning {
        private static final DebugComponent COMPONENT = Odbg.component("spin");
        private static final DebugChannel CHANNEL = COMPONENT.channel("A");
        private static volatile boolean compiled;

        public static void main(String[] arguments) throws InterruptedException {
            DebugChannel field = COMPONENT.channel("B");
            DebugComponent other = Odbg.component("other");
            // The highest level never changes, so only the gate under test does.
            Odbg.setFilter("x:9");
            spin("constant channel", () -> CHANNEL.at(2).isEnabled(), () -> Odbg.setFilter("x:9,a:2"));
            spin("channel in a field", () -> field.at(2).isEnabled(), () -> Odbg.setFilter("x:9,b:2"));
            spin(
                    "info line",
                    () -> COMPONENT.info(InfoFlags.DUMP_TABLE, 0).isEnabled(),
                    () -> Odbg.setInfoFlags(InfoFlags.DUMP_TABLE));
            spin(
                    "component in a field",
                    () -> other.info(InfoFlags.KERNEL_ARGS, 0).isEnabled(),
                    () -> Odbg.setFilter("x:9,other"));
        }

        private static void spin(String name, BooleanSupplier isOn, Runnable change) throws InterruptedException {
            compiled = false;
            Thread thread = new Thread(() -> {
                for (int round = 0; !turns(isOn, round < 200 ? 10_000 : Long.MAX_VALUE); round++) {
                    compiled = round >= 199;
                }
                System.out.println(name);
            });
            thread.start();
            Await.until("the loop to be hot", () -> compiled);
            change.run();
            thread.join();
        }

        private static boolean turns(BooleanSupplier isOn, long count) {
            for (long i = 0; i < count; i++) {
                if (isOn.getAsBoolean()) {
                    return true;
                }
            }
            return false;
        }
    }

    @Test
    void aRecordingAfterOneInMemoryHasItsTemplates() throws IOException {
        Runnable work =
                () -> IntStream.range(0, 3).forEach(i -> INIT.log("a template that is long enough to pool {}", i));
        try (Recording inMemory = new Recording(Map.of("odbg.Filter#spec", "1"))) {
            inMemory.setToDisk(false);
            inMemory.start();
            work.run();
        }
        assertThat(record("1", work)).hasSize(3).allMatch(event -> event.getString("message") != null);
    }
}
