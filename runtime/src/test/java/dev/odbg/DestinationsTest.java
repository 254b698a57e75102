package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.offload.Offload;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class DestinationsTest {
    private static final String LINE = "app --> hello world\n";

    @TempDir
    Path folder;

    static final class Hello {
        public static void main(String[] arguments) {
            DebugChannel init = Odbg.component("app").channel(DebugType.INIT);
            init.log("hello {}", "world");
            init.at(2).log("more");
        }
    }

    static final class ReportsJfr {
        public static void main(String[] arguments) {
            Hello.main(arguments);
            System.out.print(FlightRecorder.isInitialized());
        }
    }

    static final class UsesEverything {
        public static void main(String[] arguments) {
            DebugComponent app = Odbg.component("app", "APP");
            app.channel("Own").span("span").close();
            Offload.of(app).mapEntryRemoved(0, 1, 2, 3, "x");
            Odbg.trace(Runnable.class, () -> {}).run();
            Odbg.setFilter("0");
            app.fatal(1).log("end");
        }
    }

    private Launch launch(String output) {
        return Launch.in(folder).env("ODBG_FILTER", "1").env("ODBG_OUTPUT", output);
    }

    @Test
    void stderrIsTheDefaultAndJfrStaysUninitialised() throws Exception {
        assertThat(launch("").run(ReportsJfr.class)).isEqualTo(new Child.Result(0, "false", LINE));
        assertThat(launch("JFR").run(ReportsJfr.class)).isEqualTo(new Child.Result(0, "false", ""));
    }

    @Test
    void aPathIsARecordingThatOnlyItsOwnerCanRead() throws Exception {
        try (Child child = launch(" 'run-%p.jfr' ").start(Hello.class)) {
            assertThat(child.finish()).isEqualTo(new Child.Result(0, "", ""));
            Path file = folder.resolve("run-" + child.pid() + ".jfr");
            assertThat(Recorded.texts(file)).containsExactly("hello {}");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aListReachesEachDestinationAndPropertiesWin() throws Exception {
        Child.Result result = launch("jfr")
                .env("ODBG_RENDERED", "TRUE")
                .env("ODBG_FILTER", "2")
                .options("-Dodbg.output=Stderr , a.jfr", "-Dodbg.filter=init")
                .run(Hello.class);
        assertThat(result.stderr()).isEqualTo(LINE);
        assertThat(Recorded.texts(folder.resolve("a.jfr"))).containsExactly("hello world");
    }

    @Test
    void otherPeoplesRecordingsGetWhatTheyAndTheEnvironmentAskFor() throws Exception {
        assertThat(launch("jfr")
                        .options("-XX:StartFlightRecording:filename=a.jfr")
                        .run(Hello.class)
                        .stderr())
                .isEmpty();
        assertThat(Recorded.texts(folder.resolve("a.jfr"))).containsExactly("hello {}");
        assertThat(Launch.in(folder)
                        .options("-XX:StartFlightRecording:filename=b.jfr,+odbg.Filter#spec=sync;init:2")
                        .run(Hello.class)
                        .stderr())
                .isEmpty();
        assertThat(Recorded.texts(folder.resolve("b.jfr"))).containsExactly("hello {}", "more");
    }

    @ParameterizedTest
    @CsvSource({"missing/a.jfr, missing/a.jfr", "stdout, stdout"})
    void anUnusableOutputWarnsOnceAndFallsBackToStderr(String output, String named) throws Exception {
        Child.Result result = launch(output).run(Hello.class).expect(0);
        assertThat(result.warnings()).singleElement().asString().contains(named);
        assertThat(result.stderrWithoutWarnings()).isEqualTo(LINE);
    }

    @Test
    void everythingWorksWithoutTheJfrModule() throws Exception {
        Child.Result result = launch("a.jfr")
                .env("OFFLOAD_TRACE", "1")
                .options("--limit-modules", "java.base")
                .run(UsesEverything.class)
                .expect(134);
        assertThat(result.warnings()).singleElement().asString().contains("jdk.jfr");
        assertThat(result.stderrWithoutWarnings())
                .matches(
                        "APP --> span \\(.*\\)\nAPP --> Removing map entry .*\n---> run\\(\\)-> void\napp fatal error 1: end\n");
    }

    static final class ManyTypes {
        public static void main(String[] arguments) throws IOException {
            List<DebugChannel> channels = IntStream.range(0, 1_003)
                    .mapToObj(i -> Odbg.component("app").channel("T" + i))
                    .toList();
            Recorded.record(
                    Path.of("a.jfr"),
                    Map.of("odbg.Filter#spec", "t999,t1001"),
                    () -> channels.forEach(channel -> channel.log("x")));
        }
    }

    @Test
    void typesPastTheFirstThousandShareAnEventAndStillFilter() throws Exception {
        Launch.in(folder).run(ManyTypes.class).expect(0);
        List<RecordedEvent> events = Recorded.messages(folder.resolve("a.jfr"));
        assertThat(events)
                .extracting(event -> event.getEventType().getName())
                .containsExactly("odbg.T999", "odbg.OtherType");
        assertThat(events.get(1).getString("type")).isEqualTo("T1001");
    }

    static final class CapturesInfoLines {
        public static void main(String[] arguments) {
            DebugComponent app = Odbg.component("app");
            try (Capture capture = Odbg.capture("init")) {
                IntStream.range(0, 4)
                        .forEach(device ->
                                app.info(InfoFlags.DATA_TRANSFER, device).log("line"));
                Offload.of(app).copyToDevice(0, 1, 2, 3, "x");
                System.out.print(capture.messages().size());
            }
        }
    }

    @Test
    void aCaptureGetsTheProgramsInfoLinesWhenNothingElseDoes() throws Exception {
        assertThat(launch("jfr").env("LIBOMPTARGET_INFO", "0x20").run(CapturesInfoLines.class))
                .isEqualTo(new Child.Result(0, "5", ""));
    }
}
