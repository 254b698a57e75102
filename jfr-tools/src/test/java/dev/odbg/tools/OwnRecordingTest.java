package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.events.file.RunFolder;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class OwnRecordingTest {
    @TempDir
    Path folder;

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    private List<String> filesInOut() {
        return Stream.of(out("").toFile().list()).sorted().toList();
    }

    static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    static void assertPrivateAndWithoutSecrets(Path file) throws IOException {
        assertThat(mode(file)).isEqualTo("rw-------");
        assertThat(Files.readString(file, ISO_8859_1).contains(Service.SECRET))
                .as("%s has the secret", file)
                .isFalse();
        assertThat(Recorded.events(file, "jdk.(Initial.*|JVMInformation|ProcessStart|SystemProcess)"))
                .isEmpty();
    }

    private void sayAndAwaitFlush(Child child, String word) throws IOException {
        Service.tell(child, "say " + word);
        Await.until("a flush", () -> Cli.run("print", out("app.jfr")).stdout().contains(word));
    }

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
                .isEqualTo("app --> one\n")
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
            Await.until(
                    "the flood to end",
                    () -> peak.accumulateAndGet(diskUse(out("").toFile(), new HashSet<>()), Math::max) >= 0
                            && !child.isAlive());
            child.finish().expect(0);
        }
        assertThat(peak.get()).isBetween(limit / 2, 2 * limit);
        assertThat(Files.size(out("app.jfr"))).isBetween(limit / 2, limit);
        assertThat(Cli.print(out("app.jfr"), "--grep", "newest", "-B", 1))
                .matches("app --> flood \\d+x*\napp --> newest\n");
    }

    /** Counts a file with two names once. */
    private static long diskUse(File file, Set<Object> seen) {
        File[] entries = file.listFiles();
        if (entries != null) {
            return Stream.of(entries).mapToLong(entry -> diskUse(entry, seen)).sum();
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(file.toPath(), BasicFileAttributes.class);
            return seen.add(attributes.fileKey()) ? attributes.size() : 0;
        } catch (IOException deletedMeanwhile) {
            return 0;
        }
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
    void aFullDiskPausesTheRecordingUntilThereIsRoom() throws Exception {
        String[] onSmallDisk = {
            "unshare", "-rm", "sh", "-c", "mount -t tmpfs -o size=32m tmpfs out && \"$@\" && cp -r out saved", "sh"
        };
        Files.createDirectories(out(""));
        assumeTrue(
                Launch.in(folder)
                                .runCommand("sh", "-c", "unshare -rm mount -t tmpfs tmpfs out")
                                .status()
                        == 0,
                "this needs a tmpfs in a mount namespace");
        try (Child child = Service.recording(folder).under(onSmallDisk).start(Service.class)) {
            Service.tell(child, "say before");
            Service.tell(child, "fill out/filler");
            Await.until("the pause", () -> child.stderr().contains("nearly full"));
            Service.tell(child, "flood 500000 100");
            Service.tell(child, "free out/filler");
            Await.until("the recording to resume", () -> Service.ask(child, "recording"));
            Service.tell(child, "say after");
            // Now odbg's own messages fill the disk, which is smaller than ODBG_MAX_SIZE.
            Service.tell(child, "flood 600000 100");
            assertThat(child.finish().expect(0).warnings()).hasSize(1);
        }
        assertThat(Cli.print(folder.resolve("saved/app.jfr"), "--grep", "before|after|odbg"))
                .matches("""
                        app --> before
                        odbg warning: the recording is paused, because the disk is nearly full
                        odbg warning: nothing was recorded from .*
                        app --> after
                        (odbg warning: .*
                        )*""");
    }

    @Test
    void recordingGoesOnAfterACleanUpDeletesItsFolder() throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            Service.tell(child, "say before");
            new RunFolder(out("app.jfr.runs")).delete();
            Await.until(
                    "the recording to resume",
                    () -> child.stderr().contains("deleted") && Service.ask(child, "recording"));
            Service.tell(child, "say after");
            child.finish().expect(0);
        }
        assertThat(Cli.print(out("app.jfr"))).contains("its folder was deleted", "app --> after\n");
    }

    @Test
    void messagesFromASlowShutdownHookAreKept() throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            Service.tell(child, "hook " + Integer.getInteger("hookSeconds", 4));
            child.terminate();
            assertThat(child.finish().stderr()).isEmpty();
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> hook begins\napp --> hook ends\n");
    }

    /** The wait for hooks would last two minutes, which is past the child's deadline. */
    @ParameterizedTest
    @ValueSource(strings = {"exit", "jfr-hook"})
    void neitherABusyThreadNorAHookThatCallsJfrHoldsTheExitUp(String line) throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            child.send("say one\n" + line + "\nexit");
            Await.until("the exit", () -> !child.isAlive());
        }
        assertThat(Cli.print(out("app.jfr"))).startsWith("app --> one\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kill", "halt", "exhaust"})
    void aCrashedRunPrintsAndDumpsAsAnOrdinaryRecording(String crash) throws Exception {
        try (Child child = Service.recording(folder)
                .options("-Xmx64m", "-XX:+ExitOnOutOfMemoryError", "-XX:StartFlightRecording")
                .start(Service.class)) {
            sayAndAwaitFlush(child, "evidence");
            if (!crash.equals("kill")) {
                child.send(crash);
                child.finish().expect(3);
            }
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> evidence\n");
        Cli.run("dump", out("app.jfr"), "-o", folder.resolve("copy.jfr")).expect(0);
        Cli.run("dump", out("app.jfr")).expect(0);
        for (Path file : List.of(folder.resolve("copy.jfr"), out("app.jfr"))) {
            assertThat(Recorded.messages(file)).hasSize(1);
            assertPrivateAndWithoutSecrets(file);
        }
        assertThat(filesInOut()).containsExactly("app.jfr");
    }

    @Test
    void aCrashLoopKeepsFiveEarlierRunsAsOrdinaryRecordings() throws Exception {
        for (int run = 0; run < 7; run++) {
            try (Child child = Service.recording(folder).start(Service.class)) {
                if (run % 3 == 0) {
                    Service.tell(child, "say run" + run);
                    child.finish().expect(0);
                } else {
                    sayAndAwaitFlush(child, "run" + run);
                }
            }
        }
        assertThat(filesInOut())
                .containsExactly("app.1.jfr", "app.2.jfr", "app.3.jfr", "app.4.jfr", "app.5.jfr", "app.jfr");
        for (int age = 1; age <= 5; age++) {
            assertThat(Recorded.messages(out("app." + age + ".jfr")))
                    .extracting(event -> event.getString("arg1"))
                    .containsExactly("run" + (6 - age));
        }
    }

    @Test
    void aCrashLoopWithTheProcessIdInThePathKeepsFiveRunsToo() throws Exception {
        for (int run = 0; run < 7; run++) {
            try (Child child = Service.recording(folder)
                    .env("ODBG_OUTPUT", "out/app-%p.jfr")
                    .start(Service.class)) {
                Service.tell(child, "say x");
            }
        }
        assertThat(filesInOut()).filteredOn(name -> name.endsWith(".runs")).hasSize(6);
    }

    @Test
    void twoProcessesWithOnePathBothKeepTheirMessages() throws Exception {
        try (Child first = Service.recording(folder).start(Service.class);
                Child second = Service.recording(folder).start(Service.class)) {
            Service.tell(first, "say first");
            Service.tell(second, "say second");
            first.finish().expect(0);
            second.finish().expect(0);
        }
        assertThat(Cli.print(out("app.1.jfr")) + Cli.print(out("app.jfr")))
                .isEqualTo("app --> first\napp --> second\n");
    }

    @Test
    void aRunWithoutTheManagementModulesIsStillFoundAfterACrash() throws Exception {
        try (Child child =
                Service.recording(folder).options("--limit-modules", "jdk.jfr").start(Service.class)) {
            sayAndAwaitFlush(child, "evidence");
            assertThat(child.stderr()).isEmpty();
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> evidence\n");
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
