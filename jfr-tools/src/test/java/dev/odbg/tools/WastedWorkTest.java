package dev.odbg.tools;

import static dev.odbg.tools.LogReport.json;
import static dev.odbg.tools.LogReport.rows;
import static dev.odbg.tools.LogReport.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.Offload;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WastedWorkTest {
    private static final Offload OFFLOAD = Offload.of(Odbg.component("waste"));
    private static final String SAXPY = Cli.resource("native-logs/saxpy.info-all.log");
    private static final String HOISTED = Cli.resource("native-logs/saxpy-hoisted.info-all.log");
    private static final long HOST = 0x1000;
    private static final long DEVICE = 0x9000;

    @TempDir
    Path folder;

    private static List<String> waste(JsonValue report) {
        return rows(report, "waste", "kind", "name", "times", "copiedBytes", "allocatedBytes");
    }

    private JsonValue recorded(Runnable... steps) throws IOException {
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", "1"),
                () -> Stream.of(steps).forEach(Runnable::run));
        return JsonValue.parse(
                Cli.run("report", file, "--format", "json").expect(0).stdout());
    }

    private static Runnable map(int device, long offset, long size, String name) {
        return () -> OFFLOAD.mapEntryCreated(device, HOST, HOST + offset, DEVICE, DEVICE + offset, size, 1, 0, name);
    }

    private static Runnable unmap(int device, long offset, long size, String name) {
        return () -> OFFLOAD.mapEntryRemoved(device, HOST + offset, DEVICE + offset, size, name);
    }

    private static Runnable copyIn(int device, long offset, long size) {
        return () -> OFFLOAD.copyToDevice(device, HOST + offset, DEVICE + offset, size, "a");
    }

    private static Runnable copyOut(int device) {
        return () -> OFFLOAD.copyFromDevice(device, HOST, DEVICE, 64, "a");
    }

    private static Runnable kernel(int device) {
        return () -> OFFLOAD.launch(device, "k", Dim3.of(1), Dim3.of(1), ExecutionMode.GENERIC);
    }

    @Test
    void theSavingsInALoopAreWhatItsCureSaves() {
        JsonValue report = json(SAXPY);
        assertThat(waste(report))
                .containsExactlyInAnyOrder(
                        "remapped y[0:n] 3 24576 12288",
                        "remapped x[0:n] 3 12288 12288",
                        "round_trip y[0:n] 3 24576 0");
        assertThat(rows(report, "waste", "possibly")).containsOnly("-");
        assertThat(rows(report, "peakMapped", "device", "bytes", "entries")).containsExactly("0 8192 2");
        assertThat(text(SAXPY))
                .contains("to save 24576 bytes of copies and 12288 bytes of allocations", "`target data`");
        assertThat(waste(json(HOISTED))).isEmpty();
    }

    @Test
    void aKernelShowsByItsRegionAndWithoutEitherLineFindingsAreOnlyPossible() {
        String withoutLaunches = SAXPY.replaceAll(".*Launching.*\n", "");
        assertThat(json(withoutLaunches).list("waste")).isEqualTo(json(SAXPY).list("waste"));
        assertThat(json(withoutLaunches.replaceAll(".*Entering.*\n", "")).list("waste"))
                .hasSizeGreaterThan(2)
                .allMatch(row -> row.has("possibly") != row.text("kind").equals("remapped"));
    }

    @Test
    void aMappingAndACopyAreWastedUnlessAKernelRunsOnTheirDevice() throws IOException {
        assertThat(waste(recorded(
                        map(0, 0, 64, "a"),
                        map(1, 0, 64, "a"),
                        copyIn(0, 0, 64),
                        copyIn(1, 8, 16),
                        kernel(0),
                        unmap(0, 0, 64, "a"),
                        unmap(1, 0, 64, "a"))))
                .containsExactly("unused_mapping a 1 0 64", "discarded_copy a 1 16 0");
    }

    @Test
    void aCopyIsOverwrittenOnlyByOneThatCoversIt() throws IOException {
        assertThat(waste(recorded(
                        copyIn(0, 0, 64),
                        copyIn(0, 0, 8),
                        kernel(0),
                        copyIn(0, 0, 32),
                        copyIn(0, 32, 32),
                        kernel(0),
                        copyIn(0, 8, 16),
                        copyIn(0, 0, 64),
                        kernel(0))))
                .containsExactly("overwritten_copy a 1 16 0");
    }

    @Test
    void aRoundTripEndsOnTheSameDeviceWithNoKernelBetween() throws IOException {
        assertThat(waste(recorded(
                        kernel(0),
                        copyOut(0),
                        copyIn(1, 0, 64),
                        kernel(1),
                        kernel(0),
                        copyIn(0, 0, 64),
                        kernel(0),
                        copyOut(0),
                        copyIn(0, 0, 64),
                        kernel(0))))
                .containsExactly("round_trip a 1 128 0");
    }

    @Test
    void eachDeviceHasItsOwnPeak() throws IOException {
        JsonValue report = recorded(
                map(0, 0, 100, "a"),
                unmap(0, 0, 100, "a"),
                map(0, 200, 70, "b"),
                map(0, 300, 40, "c"),
                map(1, 0, 5, "d"));
        assertThat(rows(report, "peakMapped", "device", "bytes", "name")).containsExactly("0 110 b", "1 5 d");
    }

    @Test
    void stepsOfSeveralThreadsAndChunksAreFollowedInTimeOrder() throws IOException {
        ExecutorService launcher = Executors.newSingleThreadExecutor();
        try {
            JsonValue report = recorded(() -> {
                for (int round = 0; round < 300; round++) {
                    map(0, 0, 64, "a").run();
                    copyIn(0, 0, 64).run();
                    if (round % 100 == 50) {
                        FlightRecorder.getFlightRecorder().takeSnapshot().close();
                    }
                    CompletableFuture.runAsync(kernel(0), launcher).join();
                    unmap(0, 0, 64, "a").run();
                }
            });
            assertThat(waste(report)).containsExactly("remapped a 299 " + 299 * 64 + " " + 299 * 64);
            assertThat(report.has("stillMapped")).isFalse();
        } finally {
            launcher.shutdown();
        }
    }

    @Test
    void moreEntriesThanCanBeFollowedAreSaidToBeMore() throws IOException {
        JsonValue report = recorded(() -> {
            IntStream.range(0, 100_010).forEach(i -> map(0, 8L * i, 8, "a").run());
        });
        assertThat(rows(report, "peakMapped", "entries")).containsExactly("100000");
        assertThat(Cli.run("report", folder.resolve("a.jfr")).stdout()).contains("at least", "of over 100000");
    }
}
