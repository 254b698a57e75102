package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoticesTest extends InProcess {
    @Test
    void oneMaskServesEveryComponent() {
        Odbg.setInfoFlags(InfoFlags.DATA_TRANSFER);
        Odbg.component("late").info(InfoFlags.DATA_TRANSFER, 99).log("x");
        APP.info(InfoFlags.DATA_TRANSFER | InfoFlags.DUMP_TABLE, 1).log("y");
        APP.info(InfoFlags.DUMP_TABLE, 1).log("off");
        assertThat(stderr()).isEqualTo("late device 99 info: x\napp device 1 info: y\n");
        assertThat(Odbg.infoFlags()).isEqualTo(InfoFlags.DATA_TRANSFER);
    }

    @Test
    void aRecordingsMaskSelectsInfoLinesForItAlone() throws IOException {
        List<RecordedEvent> events = record(
                Map.of("odbg.Filter#info", "0x4"),
                () -> Stream.of(1, 4).forEach(flag -> APP.info(flag, 0).log("x")));
        assertThat(events).extracting(event -> event.getEventType().getName()).containsExactly("odbg.DumpTable");
        assertThat(stderr()).isEmpty();
    }

    @Test
    void noticesReachStderrAndAnyRecording() throws IOException {
        List<RecordedEvent> events = record(
                Map.of(),
                () -> Stream.of(APP.message(), APP.warning(), APP.failure(), APP.report())
                        .forEach(notice -> notice.log("x")));
        assertThat(stderr()).isEqualTo("app message: x\napp warning: x\napp error: x\napp error: x\n");
        assertThat(events)
                .extracting(event -> event.getString("form"))
                .containsExactly("message", "warning", "failure", "report");
    }

    @Test
    void fatalSavesEveryRecordingWithAllThatWasWritten() throws Exception {
        try (Child child = Launch.in(folder)
                .env("ODBG_FILTER", "1")
                .env("ODBG_OUTPUT", "own.jfr")
                .options("-XX:StartFlightRecording:filename=named.jfr", "-XX:StartFlightRecording:name=unnamed")
                .start(Dies.class)) {
            Child.Result result = child.finish().expect(134);
            String saved = "odbg-fatal-" + child.pid() + ".jfr";
            assertThat(result.stderrWithoutWarnings()).isEqualTo("app fatal error 3: the end\n");
            assertThat(result.warnings()).singleElement().asString().contains(saved);
            assertThat(result.stdout()).isEmpty();
            for (String file : List.of("own.jfr", "named.jfr", saved)) {
                assertThat(Recorded.texts(folder.resolve(file)))
                        .as(file)
                        .hasSize(5_001)
                        .endsWith("the end");
            }
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(saved))))
                    .isEqualTo("rw-------");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stack", "lock"})
    void fatalHaltsACallerThatHasNoStackLeftOrHoldsStderr(String trouble) throws Exception {
        try (Child child = Launch.in(folder).start(DiesInTrouble.class, trouble)) {
            Await.until("the halt", () -> !child.isAlive());
            assertThat(child.finish().expect(134).stdout()).isEmpty();
        }
    }

    static final class DiesInTrouble {
        private static final DebugComponent APP = Odbg.component("app");

        public static void main(String[] arguments) {
            if (arguments[0].equals("stack")) {
                descend();
            } else {
                synchronized (System.err) {
                    APP.fatal(1).log("locked");
                }
            }
            System.out.println("it went on");
        }

        @SuppressWarnings("InfiniteRecursion")
        private static void descend() {
            try {
                descend();
            } catch (StackOverflowError e) {
                APP.fatal(1).log("too deep");
            }
        }
    }

    static final class Dies {
        public static void main(String[] arguments) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("a hook ran")));
            DebugComponent app = Odbg.component("app");
            IntStream.range(0, 5_000).parallel().forEach(i -> app.channel().log("step {}", i));
            Thread.currentThread().interrupt();
            app.fatal(3).log("the end");
            System.out.println("it went on");
        }
    }
}
