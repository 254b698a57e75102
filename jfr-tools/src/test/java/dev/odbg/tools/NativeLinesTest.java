package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLinesTest {
    static final List<String> LOGS = List.of(
            "empty.info-all.log",
            "leak.info-all.log",
            "liboffload.trace.log",
            "present.info-4.log",
            "present.info-unset.log",
            "saxpy-hoisted.info-all.log",
            "saxpy.info-48.log",
            "saxpy.info-all.log");

    @Test
    void theTypedApiProducesEveryCopyLaunchAndMapEntryLineOfLlvm(@TempDir Path folder) throws IOException {
        List<String> lines = LOGS.stream()
                .flatMap(log -> Cli.resource("native-logs/" + log).lines())
                .filter(line -> line.matches(".* info: (Copying|Launching|Creating|Removing) .*"))
                .toList();
        assertThat(lines).hasSize(72);
        AtomicReference<String> live = new AtomicReference<>();
        Odbg.setInfoFlags(InfoFlags.ALL);
        try {
            Path file = Recorded.record(
                    folder.resolve("a.jfr"),
                    Map.of(),
                    () -> live.set(Cli.stderrOf(() -> lines.forEach(NativeLinesTest::replay))));
            assertThat(live.get()).isEqualTo(String.join("\n", lines) + "\n").isEqualTo(Cli.print(file));
        } finally {
            Odbg.setInfoFlags(0);
        }
    }

    private static void replay(String line) {
        String[] words = line.split(" ", -1);
        Offload offload = Offload.of(Odbg.component(words[0]));
        int device = Integer.parseInt(words[2]);
        Map<String, Long> at = Pattern.compile("(\\w+)=(0x\\w+|\\d+)")
                .matcher(line)
                .results()
                .collect(Collectors.toMap(match -> match.group(1), match -> Long.decode(match.group(2))));
        String name = line.replaceFirst(".*Name=", "");
        if (line.contains("Launching")) {
            offload.launch(device, words[6], Dim3.of(1), Dim3.of(1), ExecutionMode.GENERIC);
        } else if (line.contains("host to device")) {
            offload.copyToDevice(device, at.get("HstPtr"), at.get("TgtPtr"), at.get("Size"), name);
        } else if (line.contains("device to host")) {
            offload.copyFromDevice(device, at.get("HstPtr"), at.get("TgtPtr"), at.get("Size"), name);
        } else if (line.contains("Creating")) {
            offload.mapEntryCreated(
                    device,
                    at.get("HstPtrBase"),
                    at.get("HstPtrBegin"),
                    at.get("TgtAllocBegin"),
                    at.get("TgtPtrBegin"),
                    at.get("Size"),
                    at.get("DynRefCount"),
                    at.get("HoldRefCount"),
                    name);
        } else {
            offload.mapEntryRemoved(device, at.get("HstPtrBegin"), at.get("TgtPtrBegin"), at.get("Size"), name);
        }
    }
}
