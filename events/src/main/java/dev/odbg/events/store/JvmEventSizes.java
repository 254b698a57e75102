package dev.odbg.events.store;

import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.chunk.StoredChunk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How many bytes the JVM's own events take in some chunks, by their type and about how long they lasted. */
public final class JvmEventSizes {
    /** Events of one type that lasted less than {@code belowNanos}, by a fifth of that or a millisecond at most. */
    record Kind(String type, long belowNanos) {}

    final Map<Kind, Long> bytes = new HashMap<>();

    /** What cannot be read counts as nothing. It is reported by whoever copies it. */
    public static JvmEventSizes in(Path file) {
        try (RandomAccessFile chunks = new RandomAccessFile(file.toFile(), "r")) {
            return in(StoredChunk.allIn(chunks));
        } catch (IOException e) {
            return new JvmEventSizes();
        }
    }

    public static JvmEventSizes in(List<StoredChunk> chunks) {
        JvmEventSizes sizes = new JvmEventSizes();
        chunks.forEach(sizes::add);
        return sizes;
    }

    public long total() {
        return bytes.values().stream().mapToLong(Long::longValue).sum();
    }

    private void add(StoredChunk chunk) {
        try {
            Kinds kinds = new Kinds(chunk, chunk.metadata());
            Cursor event = chunk.cursor();
            for (long type = event.nextEvent(); type >= 0; type = event.nextEvent()) {
                Kind kind = kinds.of(type, event);
                if (kind != null) {
                    bytes.merge(kind, (long) event.eventEnd() - event.eventStart(), Long::sum);
                }
            }
        } catch (IllegalArgumentException | UncheckedIOException e) {
            // The events before the damage have been counted.
        }
    }

    /** Tells the kinds of one chunk's events. */
    static final class Kinds {
        /** It says that messages are missing, and so stays as long as they would have. */
        private static final String DATA_LOSS = "jdk.DataLoss";

        private static final long FINEST_STEP_NANOS = 1 << 20;

        private final long[] ids;
        private final String[] names;
        private final boolean[] timed;
        private final double nanosPerTick;

        Kinds(StoredChunk chunk, Metadata metadata) {
            names = metadata.ids().entrySet().stream()
                    .filter(type ->
                            type.getKey().startsWith("jdk.") && !type.getKey().equals(DATA_LOSS))
                    .filter(type -> type.getValue() > Cursor.CHECKPOINT)
                    .sorted(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .toArray(String[]::new);
            ids = Arrays.stream(names).mapToLong(metadata.ids()::get).toArray();
            timed = new boolean[names.length];
            for (int i = 0; i < names.length; i++) {
                timed[i] = metadata.fields(names[i]).indexOf("duration") == 1;
            }
            nanosPerTick = 1e9 / chunk.header().ticksPerSecond();
        }

        /** Returns null if the event, at whose first field the cursor is, is not one of the JVM's. */
        @Nullable
        Kind of(long type, Cursor event) {
            int index = Arrays.binarySearch(ids, type);
            if (index < 0) {
                return null;
            }
            long nanos = timed[index] ? Math.max(0, (long) (event.skipNumbers(1).number() * nanosPerTick)) : 0;
            long step = Math.max(FINEST_STEP_NANOS, Long.highestOneBit(nanos) / 4);
            return new Kind(names[index], (nanos / step + 1) * step);
        }
    }
}
