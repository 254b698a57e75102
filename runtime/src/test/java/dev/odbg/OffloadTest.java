package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.offload.Dim3;
import dev.odbg.offload.ExecutionMode;
import dev.odbg.offload.LaunchBounds;
import dev.odbg.offload.Offload;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class OffloadTest extends InProcess {
    private static final Offload OFFLOAD = Offload.of(APP);

    @Test
    void aCopyHasTypedFieldsWithUnitsAndNoMessage() throws IOException {
        RecordedEvent copy = record("DataTransfer", () -> {
                    OFFLOAD.mapEntryRemoved(2, 1, 1, 1, "not selected");
                    OFFLOAD.copyFromDevice(2, 0x10, -1, 4096, "x");
                })
                .get(0);
        assertThat(Stream.of("device", "toDevice", "hostAddress", "deviceAddress", "size", "name")
                        .map(copy::<Object>getValue))
                .containsExactly(2, false, 0x10L, -1L, 4096L, "x");
        assertThat(copy.hasField("message")).isFalse();
        assertThat(copy.getEventType().getField("size").getContentType()).isEqualTo("jdk.jfr.DataAmount");
        assertThat(copy.getEventType().getField("hostAddress").getContentType()).isEqualTo("jdk.jfr.MemoryAddress");
    }

    @Test
    void boundsAndLaunchesUnderTheInnerNameBelongToTheKernel() throws IOException {
        Offload.setLaunchBounds("a_l5_debug__", LaunchBounds.ofMaxThreads(128));
        Offload.setLaunchBounds("b_l9", new LaunchBounds(0, 0, 2, 4));
        List<RecordedEvent> launches = record(Map.of("odbg.Filter#info", "16"), () -> {
            OFFLOAD.launch(0, "a_l5", Dim3.of(1), new Dim3(8, 4, 4), ExecutionMode.SPMD);
            OFFLOAD.launch(0, "a_l5_debug__", Dim3.of(1), new Dim3(8, 4, 5), ExecutionMode.SPMD);
            OFFLOAD.launch(0, "b_l9_debug__", Dim3.of(1), Dim3.of(1), ExecutionMode.BARE);
            OFFLOAD.launch(0, "c_debug__", Dim3.of(1), Dim3.of(1 << 30), ExecutionMode.BARE);
        });
        assertThat(launches)
                .extracting(launch -> launch.getString("kernel") + " " + launch.getInt("maxThreads") + " "
                        + launch.getBoolean("outOfBounds"))
                .containsExactly("a_l5 128 false", "a_l5 128 true", "b_l9 0 true", "c 0 false");
    }

    @Test
    void aTypedEventTakesTheFormOfItsInfoLine() {
        Odbg.setInfoFlags(InfoFlags.ALL);
        Odbg.setFilter("PluginKernel");
        OFFLOAD.launch(1, "k", Dim3.of(2), Dim3.of(3), ExecutionMode.GENERIC_SPMD);
        OFFLOAD.mapEntryCreated(1, 0, 0, 0, 0, 8, Offload.INFINITE, 0, null);
        assertThat(stderr())
                .startsWith(
                        "app --> Launching kernel k with [2,1,1] blocks and [3,1,1] threads in Generic-SPMD mode\napp device 1 info: Creating")
                .endsWith("DynRefCount=INF, HoldRefCount=0, Name=unknown\n");
    }
}
