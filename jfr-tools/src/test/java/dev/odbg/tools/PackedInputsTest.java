package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackedInputsTest {
    @TempDir
    Path folder;

    private static byte[] stored(String name) throws IOException {
        try (InputStream in = PackedInputsTest.class.getResourceAsStream("/recordings/" + name)) {
            return in.readAllBytes();
        }
    }

    private static Child.Result print(byte[]... parts) {
        return Cli.run(join(parts), Streams.Device.PIPE, "print");
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private byte[] recording(String text) throws IOException {
        return Files.readAllBytes(Recorded.record(
                folder.resolve(text + ".jfr"),
                Map.of("odbg.Filter#spec", "1"),
                () -> Odbg.component("app").channel().log(text)));
    }

    private static byte[] zip(List<String> names, byte[]... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < files.length; i++) {
                zip.putNextEntry(new ZipEntry(names.get(i)));
                zip.write(files[i]);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(contents);
        }
        return bytes.toByteArray();
    }

    /** Returns a gzip file that goes on for 4 GiB, with a pattern, after its start. */
    private Path bomb(byte[] start, String pattern) throws IOException {
        byte[] member = gzip(pattern.repeat((16 << 20) / pattern.length()).getBytes(UTF_8));
        Path file = Files.write(folder.resolve("bomb.gz"), gzip(start));
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
            for (int i = 0; i < 256; i++) {
                out.write(member);
            }
        }
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "lz4"})
    void zipAndLz4PrintFromAFileAFolderOrStdin(String kind) throws IOException {
        byte[] packed = stored("demo-" + kind + ".jfr");
        Child.Result piped = print(packed).expect(0);
        assertThat(piped.stderr()).isEmpty();
        assertThat(piped.stdout()).hasLineCount(40);
        assertThat(Cli.print(Files.write(folder.resolve("demo.jfr." + kind), packed)))
                .isEqualTo(Cli.print(folder))
                .isEqualTo(piped.stdout());
    }

    @ParameterizedTest
    @ValueSource(strings = {"demo-zip.jfr", "demo-lz4.jfr"})
    void aPackedFileThatIsCutChangedOrFollowedByMoreIsDamage(String name) throws IOException {
        byte[] packed = stored(name);
        for (int length : List.of(4, 6, 40, packed.length / 2, packed.length - 3)) {
            assertThat(print(Arrays.copyOf(packed, length)).expect(1).stderr()).contains("stdin: ");
        }
        assertThat(print(packed, "and more".getBytes(UTF_8)).expect(1).stdout()).hasLineCount(40);
        for (int at = 4; at < 44; at += 2) {
            byte[] changed = packed.clone();
            changed[at] = (byte) ~changed[at];
            assertThat(print(changed).status()).isBetween(0, 1);
        }
    }

    @Test
    void everyRecordingInAZipFileOrInJoinedLz4FilesPrints() throws IOException {
        byte[] one = recording("one");
        byte[] two = recording("two");
        byte[] text = "hello\n".getBytes(UTF_8);
        Child.Result result = print(zip(
                        List.of("all/", "all/README", "all/b.jfr", "__MACOSX/all/._b.jfr", "all/a"),
                        new byte[0],
                        text,
                        two,
                        text,
                        one))
                .expect(0);
        assertThat(result.stdout()).isEqualTo("app --> one\napp --> two\n");
        assertThat(result.stderr()).contains("left out: 1\n");
        assertThat(print(zip(List.of("a.jfr"), one), zip(List.of("b.jfr"), two))
                        .expect(1)
                        .stderr())
                .contains("other data follows");

        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        for (byte[] each : List.of(one, two)) {
            try (OutputStream lz4 = new LZ4FrameOutputStream(frames)) {
                lz4.write(each);
            }
        }
        assertThat(print(frames.toByteArray()).expect(0).stdout()).isEqualTo(result.stdout());
    }

    @Test
    void theReportReadsALogInAZipFile() throws IOException {
        byte[] log = Cli.resource("native-logs/leak.info-all.log").getBytes(UTF_8);
        assertThat(Cli.run(zip(List.of("a.log"), log), Streams.Device.PIPE, "report")
                        .expect(0)
                        .stdout())
                .contains("Kernels");
    }

    @Test
    void theFormatFromBeforeJdk11IsNamed() throws IOException {
        byte[] old = stored("old-format.jfr");
        for (Child.Result result : List.of(
                print(old),
                print(gzip(old)),
                print(recording("new"), old),
                Cli.run(old, Streams.Device.PIPE, "report"))) {
            assertThat(result.expect(1).stderr())
                    .hasLineCount(1)
                    .contains("format from before JDK 11, which has no odbg events");
        }
    }

    @Test
    void anEmptyLogOrABinaryFileGetsNoAdviceForAnotherKind() throws IOException {
        Path log = Files.createFile(folder.resolve("a.log"));
        assertThat(Cli.run("report", log).expect(1).stderr()).isEqualTo("odbg: " + log + ": empty\n");
        assertThat(print(gzip(gzip(recording("twice")))).expect(1).stderr())
                .contains("packed once")
                .doesNotContain("import");
    }

    @ParameterizedTest
    @CsvSource({"print, 0", "print, ab", "report, 0", "report, ab"})
    void gigabytesAfterARecordingAreRefused(String command, String filler) throws IOException {
        byte[] recording = recording("first");
        Child.Result result =
                Cli.run(command, bomb(recording, filler.replace('0', '\0'))).expect(1);
        assertThat(result.stdout()).contains(command.equals("print") ? "app --> first" : "1 message");
        assertThat(result.stderr())
                .hasLineCount(1)
                .contains("after byte " + recording.length + " come more than 32 MiB that are no recording");
    }

    @Test
    void zerosAreRefusedAfterALogAndInAChunkThatClaimsThem() throws IOException {
        byte[] claiming = recording("first");
        ByteBuffer.wrap(claiming).putLong(8, Long.MAX_VALUE);
        for (byte[] start : List.of(claiming, "a line\n".getBytes(UTF_8))) {
            assertThat(Cli.run("report", bomb(start, "\0")).expect(1).stderr()).contains("the rest is not read");
        }
    }

    @Test
    void aLongStreamOfChunksIsReadToItsEnd() throws IOException {
        byte[] one = recording("one");
        byte[][] parts = new byte[(40 << 20) / one.length][];
        Arrays.fill(parts, one);
        parts[parts.length - 1] = recording("two");
        assertThat(print(parts).expect(0).stdout()).isEqualTo("app --> one\napp --> two\n");
    }
}
