package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.common.item.Aggregators;
import org.openjdk.jmc.common.item.Attribute;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

class ImportTest {
    private static final String OLDER = """
            Libomptarget device 0 info: Creating new map entry with HstPtrBegin=0x00007ffc00000010, TgtPtrBegin=0x00007f0000000000, Size=64, RefCount=INF, Name=unknown
            Libomptarget --> Copying data from host to device, HstPtr=0x00007ffc00000010, TgtPtr=0x00007f0000000000, Size=64, Name=unknown
            PluginInterface device 1 info: Launching kernel k_l3_debug__ with 128 blocks and 256 threads in Generic-SPMD mode\s
            TARGET CUDA RTL --> Init requires flags to 1; 100%
            OMPT -->\s

            the program's own {} output\rwith a progress bar
            omptarget device 0 info: Copying data from host to device, HstPtr=0x00omptarget device 1 info: torn
            gcc error: not the runtime's
            """;

    @TempDir
    Path folder;

    static List<String> logs() {
        return NativeLinesTest.LOGS;
    }

    private Path imported(String log) {
        Path file = folder.resolve("log.jfr");
        Cli.run(log.getBytes(UTF_8), Streams.Device.PIPE, "import", "-", "-o", file)
                .expect(0);
        return file;
    }

    private List<String> described(Path file) {
        return Cli.print(file, "--format", "json")
                .lines()
                .map(JsonValue::parse)
                .map(line -> line.text("component") + " " + line.text("type"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("logs")
    void aRealLogPrintsAsItWasWithEitherLineEnd(String name) {
        String log = Cli.resource("native-logs/" + name);
        String whole = log.endsWith("\n") ? log : log + "\n";
        assertThat(Cli.print(imported(log))).isEqualTo(whole);
        assertThat(Cli.print(imported(log.replace("\n", "\r\n")))).isEqualTo(whole);
        assertThat(Cli.print(folder.resolve("log.jfr"), "--format", "json")).doesNotContain("durationNanos");
        assertThat(described(folder.resolve("log.jfr")))
                .filteredOn(line -> line.endsWith(" default"))
                .hasSizeLessThan(2);
    }

    @Test
    void olderSpellingsBecomeTypedEventsAndEveryLineIsKept() throws IOException {
        Path file = imported(OLDER);
        assertThat(Cli.print(file)).isEqualTo(OLDER);
        assertThat(described(file))
                .containsExactly(
                        "omptarget MappingChanged",
                        "omptarget DataTransfer",
                        "PluginInterface PluginKernel",
                        "CUDA default",
                        "OMPT default",
                        "output default",
                        "output default",
                        "omptarget DataTransfer",
                        "output default");
        assertThat(Recorded.events(file, "odbg.KernelLaunch"))
                .singleElement()
                .matches(launch -> launch.getInt("threadsX") == 256
                        && launch.getString("kernel").equals("k_l3"));
        assertThat(Cli.print(file, "--debug", "cuda"))
                .isEqualTo("TARGET CUDA RTL --> Init requires flags to 1; 100%\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF", "[1,0]<stderr>:", "[3] ", " 7: "})
    void aLineIsKnownAfterAByteOrderMarkOrARank(String lead) throws IOException {
        String log = lead + OLDER.lines().findFirst().orElseThrow() + "\n";
        assertThat(Cli.print(imported(log))).isEqualTo(log);
        assertThat(Recorded.events(imported(log), "odbg.MapEntryCreated")).hasSize(1);
    }

    @Test
    void jmcsOwnLoaderSumsTheSameBytes() throws Exception {
        Path file = imported(Cli.resource("native-logs/saxpy.info-all.log"));
        IQuantity sum = JfrLoaderToolkit.loadEvents(file.toFile())
                .apply(ItemFilters.type("odbg.DataCopy"))
                .getAggregate(Aggregators.sum(Attribute.attr("size", "Size", UnitLookup.MEMORY)));
        assertThat(sum.clampedLongValueIn(UnitLookup.BYTE)).isEqualTo(12 * 4096);
    }

    @Test
    void aLogOfManyChunksLosesNoLine() {
        String log = Cli.resource("native-logs/saxpy.info-all.log").repeat(1_000);
        assertThat(Cli.print(imported(log)).equals(log)).isTrue();
    }

    @Test
    void neitherTheLogNorAnotherRecordingIsOverwritten() throws IOException {
        Path log = Files.writeString(folder.resolve("a.log"), "hello\n");
        assertThat(Cli.run("import", log).expect(0).stderr()).contains("no line is one of LLVM's");
        assertThat(Cli.run("import", log).expect(1).stderr()).contains("a.jfr exists");
        assertThat(Cli.run("import", log, "-o", log).expect(1).stderr()).contains("not a recording");
        assertThat(Cli.run("import", log, "-o", "-").expect(1).stderr()).contains("needs a file");
        assertThat(Cli.run("import", folder.resolve("a.jfr")).expect(1).stderr())
                .contains("not a log");
        assertThat(log).hasContent("hello");
    }
}
