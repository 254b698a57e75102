package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a report goes. What the page shows is tested in a browser, in the module page-test. */
class ReportOutputTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Path RECORDING = RESOURCES.resolve("recordings/holding-jdk17.jfr");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "HTML"})
    void aFileGetsWhatStdoutWouldAndOnlyItsOwnerReadsIt(String format) throws IOException {
        Path file = Files.writeString(folder.resolve("report"), "an earlier report");
        assertThat(Cli.run("report", RECORDING, "--format", format, "-o", file)
                        .expect(0)
                        .stdout())
                .isEmpty();
        assertThat(Files.readString(file))
                .isNotEmpty()
                .isEqualTo(Cli.run("report", RECORDING, "--format", format, "-o", "-")
                        .expect(0)
                        .stdout());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactly("report");
    }

    @Test
    void anInputIsNotOverwrittenEvenThroughALink() throws IOException {
        Path original = RESOURCES.resolve("native-logs/saxpy.info-all.log");
        Path log = Files.copy(original, folder.resolve("saxpy.log"));
        Path link = Files.createSymbolicLink(folder.resolve("report.txt"), log);
        assertThat(Cli.run("report", log, "-o", link).expect(1).stderr()).contains("it is an input");
        assertThat(log).hasSameBinaryContentAs(original);
    }

    @ParameterizedTest
    @ValueSource(strings = {"recordings/format-1-jdk17.jfr", "recordings/demo-lz4.jfr", "three-chunks.jfr.gz"})
    void aRecordingIsNotOverwrittenWhateverItsName(String name) throws IOException {
        Path other = Files.copy(RESOURCES.resolve(name), folder.resolve("saved"));
        assertThat(Cli.run("report", RECORDING, "-o", other).expect(1).stderr()).contains("is a recording");
        assertThat(other).hasSameBinaryContentAs(RESOURCES.resolve(name));
    }

    @Test
    void theEmptyFileOfALiveRunIsNotTaken() throws IOException {
        Path live = Files.createFile(folder.resolve("app.jfr"));
        assertThat(Cli.run("report", RECORDING, "-o", live).expect(1).stderr()).contains("the name of a recording");
        assertThat(live).isEmptyFile();
    }

    @Test
    void anEarlierReportStaysIfNothingCanBeRead() throws IOException {
        Path file = Files.writeString(folder.resolve("report.html"), "an earlier report");
        Cli.run("report", folder.resolve("missing.jfr"), "--format", "html", "-o", file)
                .expect(1);
        assertThat(file).hasContent("an earlier report");
    }

    @Test
    void aMissingFolderIsNamed() {
        Path file = folder.resolve("missing/report.html");
        assertThat(Cli.run("report", RECORDING, "-o", file).expect(1).stderr())
                .contains("cannot write " + file + ": no such folder");
    }

    @Test
    void aPageIsNotPouredIntoATerminal() {
        assertThat(Cli.run(new byte[0], Streams.Device.TERMINAL, "report", RECORDING, "--format", "html")
                        .expect(2)
                        .stderr())
                .contains("-o report.html");
    }
}
