package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.store.RunFolder;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs that leave JFR's repository where it is. They make no symbolic link, which takes a privilege on Windows. */
class RepositoryElsewhereTest extends WithOwnRecording {
    @Test
    void aTemporaryRecordingNeedsNoSymbolicLink() throws Exception {
        try (Child child = Launch.in(folder).start(Service.class)) {
            Service.tell(child, "say off");
            Cli.run("boost", child.pid(), "4").expect(0);
            Service.tell(child, "say kept");
            Cli.run("dump", child.pid(), "-o", folder.resolve("dump.jfr")).expect(0);
            assertThat(RunFolder.chunksIn(onlyRun().path())).isNotEmpty();
            assertNoSymbolicLink();
        }
        assertThat(Cli.print(folder.resolve("dump.jfr"))).isEqualTo("app --> kept\n");
    }

    @Test
    void aCrashedRunIsReadAndRecoveredWithoutASymbolicLink() throws Exception {
        crash();
        assertNoSymbolicLink();
        assertReadAndRecovered();
    }

    @Test
    void aCrashedRunThatHasASymbolicLinkIsStillReadAndRecovered() throws Exception {
        RunFolder run = crash();
        Path actual = run.actualRepository();
        Files.delete(run.repository());
        Files.createSymbolicLink(run.repository(), actual);
        assertReadAndRecovered();
    }

    @Test
    void aRepositoryNameThatWasCutShortLeadsToNoOtherRecordings() throws Exception {
        RunFolder run = crash();
        Files.writeString(
                run.repository(), run.actualRepository().getParent().toUri().toString());
        assertThat(RunFolder.chunksIn(run.path())).isEmpty();
    }

    /** Without {@code java.management}, odbg cannot move the repository. */
    private RunFolder crash() throws IOException {
        try (Child child =
                Service.recording(folder).options("--limit-modules", "jdk.jfr").start(Service.class)) {
            sayAndAwaitFlush(child, "evidence");
        }
        RunFolder run = onlyRun();
        assertThat(run.actualRepository().startsWith(run.path())).isFalse();
        return run;
    }

    private void assertReadAndRecovered() throws Exception {
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> evidence\n");
        try (Child next =
                Service.recording(folder).options("--limit-modules", "jdk.jfr").start(Service.class)) {
            Service.tell(next, "say again");
            assertThat(next.finish().expect(0).stderr()).isEmpty();
        }
        assertThat(filesInOut()).containsExactly("app.1.jfr", "app.jfr");
        assertThat(Cli.print(out("app.1.jfr"))).isEqualTo("app --> evidence\n");
    }

    private RunFolder onlyRun() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return new RunFolder(files.filter(file -> file.endsWith("repository"))
                    .findAny()
                    .orElseThrow()
                    .getParent());
        }
    }

    private void assertNoSymbolicLink() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).noneMatch(Files::isSymbolicLink);
        }
    }
}
