package dev.odbg.tools;

import static dev.odbg.tools.LogReport.json;
import static dev.odbg.tools.LogReport.rows;
import static dev.odbg.tools.LogReport.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.JsonValue;
import dev.odbg.tools.terminal.Streams;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LLVM's logs as they appear in bug reports. */
class PastedLogsTest {
    private static final String INFO = "omptarget device 0 info: ";
    private static final String LEAK = Cli.resource("native-logs/leak.info-all.log");
    private static final List<String> NAMES = List.of(
            "debug-failure",
            "debug-three-gpus",
            "gpu-fault",
            "kernel-trace",
            "location",
            "lone-message",
            "long-error",
            "old-map-entry",
            "prefixed",
            "swapped-copy",
            "tripcount",
            "unended-output");

    @TempDir
    Path folder;

    private static String log(String name) {
        return Cli.resource("pasted-logs/" + name + ".log");
    }

    private String printed(String log, Object... options) {
        Path file = folder.resolve("log.jfr");
        Cli.run(log.getBytes(UTF_8), Streams.Device.PIPE, "import", "-", "-o", file)
                .expect(0);
        return Cli.print(Stream.concat(Stream.of(file), Stream.of(options)).toArray());
    }

    private static String coloured(String log) {
        return log.replaceAll("(?m)^(.+)$", "\033[0;1;31m$1\033[0m").replace(": ", ":\033[0m \033[1m");
    }

    @Test
    void everyLogPrintsAsItWasHoweverItIsDecorated() {
        String all = NAMES.stream().map(PastedLogsTest::log).collect(Collectors.joining());
        String decorated = all + coloured(all) + all.replace(' ', '\u00A0') + all.replaceAll("(?m)^", "5%;\r# | ");
        assertThat(printed(decorated)).isEqualTo(decorated);
        assertThat(printed(all.replace('\n', '\r'))).isEqualTo(all);
    }

    @Test
    void coloursNoBreakSpacesAndCrEndsDoNotChangeTheReport() {
        String log = LEAK + log("gpu-fault") + log("location") + log("kernel-trace");
        String expected = text(log);
        assertThat(text(log.replace('\n', '\r'))).isEqualTo(expected);
        assertThat(text(coloured(log))).isEqualTo(expected);
        assertThat(text(log.replace(' ', '\u00A0'))).isEqualTo(expected);
    }

    @Test
    void aCrEndsARuntimeLineInALogThatAlsoHasLf() {
        assertThat(printed("start\n" + LEAK.replace('\n', '\r') + "1%\r2%\n")).isEqualTo("start\n" + LEAK + "1%\r2%\n");
    }

    @Test
    void aGpuFaultIsAnErrorAfterItsKernel() {
        assertThat(text(log("gpu-fault")))
                .startsWith("Errors")
                .containsSubsequence("Kernel 'omp target in relax @ 21", "1x OFFLOAD ERROR: memory access fault");
    }

    @Test
    void aFaultFollowsTheLatestOfManyKernelsWhateverIsListedBetween() {
        String log = """
                Display 2 of the 3 last kernel launch traces:
                Kernel 0: 'omp target in last @ 9'
                    #0 0x7f01 in launch
                    #1 0x7f02 in main

                Kernel 1: 'omp target in earlier @ 5'
                Kernel 2: 'omp target in first @ 2'
                Use 'OFFLOAD_TRACK_NUM_KERNEL_LAUNCH_TRACES=<num>' to adjust the number of shown stack traces (2 now, up to 8)
                OFFLOAD ERROR: memory access fault by GPU 2 (agent 0xa0b000) at virtual address (nil). Reasons: Unknown (0)
                """;
        assertThat(rows(json(log), "errors", "before")).containsExactly("[Kernel 0: 'omp target in last @ 9']");
    }

    @Test
    void faultsOfTheRuntimeAndTheDriversAreErrors() {
        List<String> faults = List.of(
                "OFFLOAD ERROR: double-free of device memory: 0x7f00",
                "OFFLOAD ERROR: execution interrupted by hardware trap instruction",
                "Memory access fault by GPU node-1 (Agent handle: 0x76ba70) on address 0x4100. Reason: Unknown.",
                "[GPU Memory Error] Addr: 0x4100 Reason: Page not present or supervisor privilege.",
                ":0:rocdevice.cpp :2776: Callback: Queue 0x7f aborting with error : HSA_STATUS_ERROR_INVALID_ISA: bad",
                "AMDGPU fatal error 1: Received error in queue 0x7f",
                "2026-01-02T10:00:00.1Z CUDA error: an illegal memory access was encountered",
                "a.c:5: void f(): block: [0,0,0], thread: [0,0,0] Assertion `n > 0` failed.",
                "PluginInterface --> Failure to synchronize stream (nil): Error in cuStreamSynchronize: misaligned address",
                "omptarget --> Call to getTargetPointer returned null pointer (device failure or illegal mapping).",
                "omptarget --> Failed to process data before launching the kernel.",
                "Target CUDA RTL --> Error returned from cuMemAlloc");
        assertThat(rows(json(String.join("\n", faults)), "errors", "first"))
                .containsExactlyInAnyOrderElementsOf(faults);
        assertThat(rows(json(log("debug-failure")), "errors", "count", "first"))
                .containsExactly("1 Libomptarget --> Copying data to device failed.");
    }

    @Test
    void whatAHealthyRunOrAnotherProgramSaysIsNoError() {
        assertThat(text("""
                omptarget --> Unable to load library 'libomptarget.rtl.ppc64.so': not found!
                TARGET CUDA RTL --> Failed to load CUDA shared library
                omptarget --> Call to omp_target_alloc for device 0 requesting 8 bytes
                PROMPT error: 0.001
                Last CUDA error: none
                # | // CHECK: omptarget error: Copying data to device failed.
                // CHECK: Memory access fault by GPU
                """)).doesNotContain("Errors");
    }

    @Test
    void aNoticeShowsOnceWithOrWithoutAnError() {
        assertThat(text(log("lone-message"))).contains("explicit extension not allowed", "(64 bytes)");
        assertThat(text(Cli.resource("native-logs/present.info-4.log"))).containsOnlyOnce("device mapping required by");
    }

    @Test
    void longErrorsKeepTheStatusAtTheirEnd() {
        String log = log("long-error").replace("Pointers", "and so on ".repeat(120));
        assertThat(text(log("long-error"))).contains(log("long-error"));
        assertThat(text(log + log.replace("OUT_OF_RESOURCES", "INVALID_AGENT")))
                .contains("HSA_STATUS_ERROR_OUT_OF_RESOURCES", "HSA_STATUS_ERROR_INVALID_AGENT");
    }

    @Test
    void debugLinesOfSeveralDevicesAreNoRepeats() {
        JsonValue report = json(log("debug-three-gpus"));
        assertThat(report.has("repeatedCopies")).isFalse();
        assertThat(rows(report, "stillMapped", "name")).containsExactly("table", "table");
        assertThat(rows(report, "waste", "possibly")).doesNotContain("-");
        assertThat(rows(json(log("debug-three-gpus").repeat(3)), "repeatedCopies", "count"))
                .containsExactly("3", "3", "3");
    }

    @Test
    void swappedAddressesAreReadRightAndPlainOnesLeftAlone() {
        String plain = log("swapped-copy").replaceAll("TgtPtr=(\\w+), HstPtr=(\\w+)", "TgtPtr=$2, HstPtr=$1");
        for (String log : List.of(log("swapped-copy"), plain)) {
            assertThat(rows(json(log), "repeatedCopies", "hostAddress")).containsExactly("0x0000000000a01000");
        }
    }

    @Test
    void oldDebugLinesAreCopiesAndMapEntries() {
        JsonValue report = json(log("old-map-entry"));
        assertThat(rows(report, "copies", "copiesIn", "bytesIn")).containsExactly("1 64");
        assertThat(rows(report, "stillMapped", "size")).containsExactly("64");
        JsonValue ended = json(log("old-map-entry") + """
                Libomptarget --> Moving 64 bytes (tgt:0x00007f0000200000) -> (hst:0x0000000000a01000)
                Libomptarget --> Removing (forced) mapping with HstPtrBegin=0x0000000000a01000, TgtPtrBegin=0x00007f0000200000, Size=64
                """);
        assertThat(rows(ended, "copies", "bytesOut")).containsExactly("64");
        assertThat(ended.has("stillMapped")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "omptarget --> Looking up mapping(HstPtrBegin=0x1000, Size=8)...\n"})
    void aCopyThatIsToldTwiceCountsOnce(String between) {
        JsonValue report = json(("omptarget --> Moving 8 bytes (hst:0x1000) -> (tgt:0x2000)\n" + between
                        + "omptarget --> Copying data from host to device, HstPtr=0x1000, TgtPtr=0x2000, Size=8, Name=a\n")
                .repeat(3));
        assertThat(rows(report, "copies", "copiesIn")).containsExactly("3");
        assertThat(report.toString()).doesNotContain("torn");
    }

    @Test
    void linesAreKnownBehindAnyMarginOrUnendedOutput() {
        JsonValue report = json(log("prefixed"));
        assertThat(rows(report, "errors", "count")).containsExactly("1");
        assertThat(rows(report, "copies", "copiesIn")).containsExactly("1");
        assertThat(text(log("unended-output"))).doesNotContain("Still mapped");
        assertThat(text(log("unended-output").replace("9 of 9...", "9: "))).doesNotContain("Still mapped");
    }

    @Test
    void ranksAndContainersStayApartBehindATime() {
        String log = Stream.of("2026-01-02T10:00:00Z 0: ", "2026-01-02 10:00:00 [1] ", "[rank2]: ", "solver-1  | ")
                .map(margin -> LEAK.replaceAll("(?m)^", margin))
                .collect(Collectors.joining());
        assertThat(rows(json(log), "stillMapped", "scope")).containsExactly("rank-0", "rank-1", "rank-2", "solver-1");
    }

    @Test
    void tornLinesAreMendedOrElseMakeFindingsDoubtful() {
        String created = log("unended-output").lines().findFirst().orElseThrow() + "\n";
        String removal = log("unended-output").replaceFirst("(?s).*info: Removing", "Removing");
        assertThat(text(created + INFO + INFO + "Mapping exists with HstPtrBegin=0x1\n" + removal))
                .doesNotContain("Still mapped");
        assertThat(text(created + INFO + INFO.replace('0', '1') + "Mapping exists with HstPtrBegin=0x1\n" + removal))
                .contains("Still mapped at the end (possibly: some lines are torn");
    }

    @Test
    void launchesAreCountedOnceInEachSpelling() {
        String kernel = "__omp_offloading_10_2a_relax_l21";
        assertThat(rows(json(log("kernel-trace")), "kernels", "kernel", "launches", "grids"))
                .containsExactly(kernel + " 2 [[16,1,1] blocks and [256,1,1] threads]");
        assertThat(rows(json(log("tripcount")), "kernels", "launches")).containsExactly("1");
        assertThat(printed(log("tripcount"), "--debug", "MappingChanged"))
                .hasLineCount(1)
                .contains("Return HstPtrBegin");
        String both = INFO + "Launching kernel " + kernel + " with 16 blocks and 256 threads in SPMD mode\n"
                + log("kernel-trace").lines().findFirst().orElseThrow() + "\n";
        assertThat(rows(json(both.repeat(2)), "kernels", "launches")).containsExactly("2");
    }

    @Test
    void aSourceLocationIsNoPartOfTheName() {
        assertThat(rows(json(log("location")), "variables", "name", "copiesIn", "locations"))
                .containsExactly("value 2 [test.f90:17:7, test.f90:7:7]");
    }
}
