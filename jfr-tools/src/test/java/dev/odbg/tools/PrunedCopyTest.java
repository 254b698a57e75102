package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.chunk.Constants;
import dev.odbg.events.chunk.EventFilter;
import dev.odbg.events.chunk.PrunedCopy;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;

class PrunedCopyTest {
    public static final class Collector {
        public static void main(String[] arguments) {
            System.gc();
        }
    }

    @Test
    void theJvmsEventsReadAsBefore(@TempDir Path folder) throws Exception {
        Launch.in(folder)
                .options("-XX:StartFlightRecording=filename=whole.jfr")
                .run(Collector.class)
                .expect(0);
        Path whole = folder.resolve("whole.jfr");
        Path pruned = folder.resolve("pruned.jfr");
        try (RandomAccessFile in = new RandomAccessFile(whole.toFile(), "r");
                RandomAccessFile out = new RandomAccessFile(pruned.toFile(), "rw")) {
            for (StoredChunk chunk : StoredChunk.allIn(in)) {
                PrunedCopy.write(new Constants(chunk), EventFilter.ALL, out);
            }
        }

        assertThat(Files.size(pruned)).isLessThan(Files.size(whole) - 50_000);
        assertThat(texts(pruned)).isNotEmpty().isEqualTo(texts(whole));
        // JMC leaves out some exception events of either file.
        assertThat(countInJmc(pruned)).isPositive().isEqualTo(countInJmc(whole));
    }

    private static List<String> texts(Path file) throws IOException {
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> !event.getEventType().getName().equals("jdk.ActiveSetting"))
                .map(Object::toString)
                .toList();
    }

    private static long countInJmc(Path file) throws Exception {
        return JfrLoaderToolkit.loadEvents(file.toFile()).stream()
                .filter(items -> !items.getType().getIdentifier().equals("jdk.ActiveSetting"))
                .mapToLong(items -> items.getItemCount())
                .sum();
    }
}
