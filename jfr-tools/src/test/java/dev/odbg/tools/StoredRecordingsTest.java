package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.bridge.BridgedLogger;
import dev.odbg.events.settings.EventNames;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import jdk.jfr.Event;
import jdk.jfr.Name;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recordings that released versions made. They and their expected output never change; a new format adds new ones. */
class StoredRecordingsTest {
    private static final List<String> LATER_EVENTS =
            List.of(EventNames.THREAD_NAME, EventNames.STATEMENT, EventNames.SCOPE);

    @TempDir
    Path folder;

    private static Path stored(String name) throws URISyntaxException {
        return Path.of(
                StoredRecordingsTest.class.getResource("/recordings/" + name).toURI());
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-jdk17", "format-1-jdk25"})
    void aStoredRecordingPrintsWholeAsItsProgramDidLive(String name) throws Exception {
        Path file = stored(name + ".jfr");
        assertThat(Cli.run("print", file)).isEqualTo(new Child.Result(0, Files.readString(stored(name + ".log")), ""));
        assertThat(Cli.print(file, "--debug", "init:1", "--grep", "gated")).isEqualTo("omptarget --> gated one\n");
        assertThat(Cli.print(file, "--scope", "order", "--format", "json"))
                .contains("\"scope\":\"order > step\"", "\"mdc\":{\"user\":\"ann\"}");
        assertThat(Recorded.events(file, "odbg.*").stream()
                        .map(event -> event.getEventType().getName()))
                // Version 0.1.0, which made them, did not have these.
                .containsAll(EventNames.RESERVED.stream()
                        .filter(event -> !LATER_EVENTS.contains(event))
                        .toList())
                .containsAll(Stream.of(DebugType.values())
                        .map(type -> EventNames.of(type.typeName()))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"holding-jdk17", "holding-jdk25"})
    void aStoredRecordingWithReleasesPrintsAsItsProgramDidLive(String name) throws Exception {
        Path file = stored(name + ".jfr");
        assertThat(Cli.run("print", file)).isEqualTo(new Child.Result(0, Files.readString(stored(name + ".log")), ""));
        assertThat(Cli.print(file, "--thread", "the worker*", "--format", "json"))
                .contains("looked up broken", "\"held\":true");
        assertThat(Cli.run("report", file).expect(0).stdout()).contains("998x noise: poll");
        assertThat(Recorded.events(file, "odbg.*").stream()
                        .map(event -> event.getEventType().getName()))
                .containsAll(LATER_EVENTS);
    }

    @Test
    void typesThatHadTheNamesOfLaterEventsStillPrint() throws Exception {
        assertThat(Cli.print(stored("format-1-front.jfr"), "--grep", "^app"))
                .isEqualTo(
                        "app --> of the type Scope\napp --> of the type Statement\napp --> of the type ThreadName\n");
    }

    @Test
    void aTraceIdThatIsOnlyInTheMdcIsFoundAcrossServices() throws Exception {
        assertThat(Cli.print(stored("format-1-back.jfr"), stored("format-1-front.jfr"), "--scope", "4bf92f35"))
                .isEqualTo("front --> begins\nback --> begins\nback --> ends\nfront --> ends\n");
    }

    @Test
    void theProgramThatMakesThemStillExportsAsItPrints() throws Exception {
        Child.Result live = Launch.in(folder)
                .env("ODBG_OUTPUT", "stderr,a.jfr")
                .run(EveryEvent.class)
                .expect(134);
        assertThat(Cli.print(folder.resolve("a.jfr")))
                .isEqualTo(live.stderr().replaceFirst("(?m)^.* (?=logger -->)", ""));
    }

    @Test
    void aNewerFormatGetsAClearMessage() throws Exception {
        Launch.in(folder)
                .options("-XX:StartFlightRecording:filename=a.jfr,settings=none")
                .run(FromTheFuture.class)
                .expect(0);
        assertThat(Cli.run("print", folder.resolve("a.jfr")).expect(1).stderr())
                .contains("a newer odbg, in format 2", "upgrade");
    }

    @Name("odbg.Filter")
    static final class FromTheFuture extends Event {
        int formatVersion = 2;

        public static void main(String[] arguments) {
            new FromTheFuture().commit();
        }
    }

    /** Writes every event and every form. Run it with {@code ODBG_OUTPUT=stderr,FILE} to store a recording. */
    static final class EveryEvent {
        public static void main(String[] arguments) {
            System.setProperty("odbg.trace", "1");
            Odbg.setFilter("3,-dumptable,-error");
            Odbg.setInfoFlags(InfoFlags.ALL);
            DebugComponent omp = Odbg.component("omptarget");
            Stream.of(DebugType.values())
                    .forEach(type -> omp.channel(type).at(2).log("a message of the type {}", type));
            omp.channel("Cache").log("{} {} {} {}", 1, 2.5, "é😀", null);
            omp.channel("no event").log("two\nlines");
            omp.channel(DebugType.INIT)
                    .write(out ->
                            out.add("gated ").onlyLevel(1).add("one").ifLevel(3).pointer(255));
            Odbg.component("CUDA", "TARGET CUDA RTL")
                    .channel()
                    .span("span {}", 1)
                    .close();
            Odbg.component("CUDA").channel().log("another prefix");
            Throwable thrown = new IOException("why");
            thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "c", "B.java", 1)});
            omp.channel().log("failed", thrown);
            try (Scope order = Odbg.scope("order");
                    Scope step = Odbg.scope("step")) {
                BridgedLogger.write(
                        new BridgedLogger("logger", true).debug(2, null),
                        "bridged {}",
                        new Object[] {1},
                        null,
                        Map.of("user", "ann"),
                        Map.of("k", 1));
            }
            omp.info(InfoFlags.DUMP_TABLE, 1).log("info");
            Offload offload = Offload.of(omp);
            offload.mapEntryCreated(0, 1, 2, 3, 4, 5, Offload.INFINITE, 0, "x");
            offload.copyToDevice(0, 2, 4, 5, "x");
            offload.launch(0, "k", Dim3.of(2), Dim3.of(3), ExecutionMode.SPMD);
            offload.mapEntryRemoved(0, 2, 4, 5, "x");
            Odbg.trace(IntConsumer.class, value -> {}).accept(7);
            Stream.of(omp.message(), omp.warning(), omp.failure(), omp.report(), omp.fatal(9))
                    .forEach(notice -> notice.log("notice"));
        }
    }
}
