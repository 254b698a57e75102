package dev.odbg.tools.report;

import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.decode.Wait;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.sieve.Wanted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Keeps the waits of the first reading as far as they fit in memory, and reads the others again. */
final class ChunkWaits {
    private static final int MOST_KEPT = 200_000;

    private record Kept(ProcessId process, List<Wait> waits) {}

    private final RecordingReader reader;
    private final Map<Chunk, Kept> kept = new HashMap<>();
    private int count;

    ChunkWaits(RecordingReader reader) {
        this.reader = reader;
    }

    /** Takes the waits of one chunk in the first reading. */
    final class OfChunk {
        private final Chunk chunk;
        private final List<Wait> waits = new ArrayList<>();

        private OfChunk(Chunk chunk) {
            this.chunk = chunk;
        }

        void add(Wait wait) {
            if (waits.size() <= MOST_KEPT) {
                waits.add(wait);
            }
        }

        void end(ProcessId process) {
            if (count + waits.size() <= MOST_KEPT) {
                count += waits.size();
                kept.put(chunk, new Kept(process, waits));
            }
        }
    }

    OfChunk ofChunk(Chunk chunk) {
        return new OfChunk(chunk);
    }

    void read(List<Chunk> chunks, BiConsumer<ProcessId, Wait> consumer) throws InterruptedException {
        chunks.stream()
                .map(kept::get)
                .filter(Objects::nonNull)
                .forEach(each -> each.waits().forEach(wait -> consumer.accept(each.process(), wait)));
        reader.read(chunks.stream().filter(chunk -> !kept.containsKey(chunk)).toList(), context -> {
            List<Wait> waits = new ArrayList<>();
            return new ChunkHandler(
                    new EventHandler(message -> {}, null, waits::add),
                    facts -> waits.forEach(wait -> consumer.accept(facts.process(), wait)),
                    () -> {},
                    Wanted.NOTHING);
        });
    }
}
