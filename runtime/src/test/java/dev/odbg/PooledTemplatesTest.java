package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class PooledTemplatesTest extends InProcess {
    @Test
    void manyTemplatesInTurnAreStoredOnceInEachChunk() throws IOException {
        List<DebugChannel> channels = IntStream.range(0, 8)
                .mapToObj(i -> Odbg.component("org.example.service.Part" + i).channel())
                .toList();
        List<String> templates = IntStream.range(0, 48)
                .mapToObj(i -> "The template number " + i + " has a rather ordinary length: {} {}")
                .toList();
        int count = 96_000;
        List<RecordedEvent> events = record("1", () -> {
            for (int i = 0; i < count; i++) {
                channels.get(i % 8).log(templates.get(i % 48), i, "name");
                if (i == count / 2) {
                    FlightRecorder.getFlightRecorder().takeSnapshot().close();
                }
            }
        });
        assertThat(events)
                .hasSize(count)
                .allMatch(event -> event.getString("message")
                        .equals(templates.get(Integer.parseInt(event.getString("arg1")) % 48)));
        assertThat(Files.size(folder.resolve("test.jfr")) / count).isLessThan(60);
    }
}
