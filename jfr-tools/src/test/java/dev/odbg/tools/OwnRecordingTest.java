package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnRecordingTest extends WithOwnRecording {
    @Test
    void theFileHasContextButNoSecretsEvenBesideTheDefaultRecording() throws Exception {
        try (Child child = Service.recording(folder)
                .options("-XX:StartFlightRecording:filename=default.jfr")
                .start(Service.class)) {
            for (String line : List.of("say one", "spawn", "gc")) {
                Service.tell(child, line);
            }
            assertThat(mode(out("app.jfr.runs"))).isEqualTo("rwx------");
            assertThat(child.finish().expect(0).stderr()).isEmpty();
        }
        assertPrivateAndWithoutSecrets(out("app.jfr"));
        assertThat(Recorded.events(out("app.jfr"), "jdk.GCPhasePause")).isNotEmpty();
        assertThat(Cli.print(out("app.jfr")))
                .isEqualTo("app --> one\n" + "app --> in ./././././././././.\n".repeat(3))
                .isEqualTo(Cli.print(folder.resolve("default.jfr")));
        assertThat(Files.readString(folder.resolve("default.jfr"), ISO_8859_1).contains(Service.SECRET))
                .isTrue();
        assertThat(filesInOut()).containsExactly("app.jfr");
    }

    @ParameterizedTest
    @CsvSource({"1000000, 0", "150000, 300", "400, 100000"})
    void aFloodStaysWithinTwiceTheLimitAndKeepsTheNewest(int count, int length) throws Exception {
        long limit = 5 << 20;
        AtomicLong peak = new AtomicLong();
        try (Child child =
                Service.recording(folder).env("ODBG_MAX_SIZE", "5 MB").start(Service.class)) {
            child.send("flood " + count + " " + length + "\nsay newest\nexit");
            Await.until("the flood to end", () -> {
                boolean ended = !child.isAlive();
                peak.accumulateAndGet(diskUse(out("")), Math::max);
                return ended;
            });
            child.finish().expect(0);
        }
        assertThat(peak.get()).isBetween(limit / 2, 2 * limit);
        assertThat(Files.size(out("app.jfr"))).isBetween(limit / 2, limit);
        assertThat(Cli.print(out("app.jfr"), "--grep", "newest", "-B", 1))
                .matches("app --> flood \\d+x*\napp --> newest\n");
    }

    @Test
    void oldMessagesAgeOutOfAQuietProgram() throws Exception {
        try (Child child = Service.recording(folder).env("ODBG_MAX_AGE", "2s").start(Service.class)) {
            sayAndAwaitFlush(child, "old");
            Await.until(
                    "the message to age out",
                    () -> !Cli.run("print", out("app.jfr")).stdout().contains("old"));
        }
    }

    @Test
    void recordingGoesOnAfterACleanUpDeletesItsFolder() throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            Service.tell(child, "say before");
            deleteTheRunsFolder();
            Await.until(
                    "the recording to resume",
                    () -> child.stderr().contains("deleted") && Service.ask(child, "recording"));
            Service.tell(child, "say after");
            child.finish().expect(0);
        }
        assertThat(Cli.print(out("app.jfr"))).contains("its folder was deleted", "app --> after\n");
    }

    @Test
    void anyPathStaysText() throws Exception {
        String name = "it's \"a\" dumppath=x.jfr";
        for (String each : List.of(name, "with space.jfr")) {
            try (Child child =
                    Service.recording(folder).env("ODBG_OUTPUT", "out/" + each).start(Service.class)) {
                Service.tell(child, "say one");
                assertThat(child.finish().expect(0).stderr()).isEmpty();
            }
            assertThat(Cli.print(out(each))).isEqualTo("app --> one\n");
        }
        assertThat(filesInOut()).containsExactly(name, "with space.jfr");
    }
}
