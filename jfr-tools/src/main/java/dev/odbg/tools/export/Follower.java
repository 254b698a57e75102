package dev.odbg.tools.export;

import dev.odbg.events.store.RunFolder;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.format.Format;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.order.RecordSink;
import dev.odbg.tools.order.TimeOrder;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints what a running program adds to its chunks. JFR flushes about once a second. */
public final class Follower {
    /** Where the chunks are, which changes when the program starts again. */
    public interface Places {
        List<Path> now() throws IOException;
    }

    /** How far a chunk has been read. */
    private record Position(long length, long messages) {}

    private static final Position UNREAD = new Position(0, 0);

    /** A chunk can vanish for a moment, while its run is saved or renamed. */
    private static final int MOST_POSITIONS = 10_000;

    private final Places places;
    private final Query query;
    private final Function<ChunkContext, Format.Renderer> newRenderer;
    private final RecordSink out;
    private final NavigableMap<Long, Position> byChunkStart = new TreeMap<>();
    private @Nullable Chunk latest;

    public Follower(Places places, Query query, Function<ChunkContext, Format.Renderer> newRenderer, RecordSink out) {
        this.places = places;
        this.query = query;
        this.newRenderer = newRenderer;
        this.out = query.hasContext() ? new GrepContext(query, out) : out;
    }

    /** Returns the chunks in these folders and files. Files that are half written or just deleted are normal, and not reported. */
    public static Inputs open(List<Path> places) {
        Inputs inputs = new Inputs(new Findings(), null);
        places.stream()
                .flatMap(place -> Files.isRegularFile(place)
                        ? Stream.of(place)
                        : RunFolder.chunksIn(place).stream().map(RunFolder.ChunkFile::path))
                .forEach(file -> inputs.add(file.toString(), InputStream.nullInputStream()));
        return inputs;
    }

    /** Passes on the messages that were flushed since the last call. */
    public void poll(Findings findings) throws IOException, InterruptedException {
        try (Inputs inputs = open(places.now())) {
            List<Chunk> chunks = query.chunksInRange(inputs.chunks());
            nameDropped(chunks, findings);
            Map<Long, Position> before = Map.copyOf(byChunkStart);
            // A chunk can also have shrunk, by losing events of the JVM after it grew.
            List<Chunk> grown = chunks.stream()
                    .filter(chunk -> before.getOrDefault(chunk.start(), UNREAD).length() != chunk.length())
                    .toList();
            try (TimeOrder order = new TimeOrder(grown, out)) {
                new RecordingReader(findings, share -> {})
                        .read(grown, context -> handler(context, order, before))
                        .reportLossAndGaps(findings);
            }
            while (byChunkStart.size() > Math.max(MOST_POSITIONS, 2 * chunks.size())) {
                byChunkStart.pollFirstEntry();
            }
            latest = chunks.isEmpty() ? latest : chunks.get(chunks.size() - 1);
        }
    }

    /** The time between two runs is no loss. */
    private void nameDropped(List<Chunk> chunks, Findings findings) {
        Chunk last = latest;
        if (last != null) {
            chunks.stream()
                    .filter(last::hasClockOf)
                    .findFirst()
                    .filter(oldest -> oldest.start() > last.end())
                    .ifPresent(oldest -> findings.damage("messages from " + Instant.EPOCH.plusNanos(last.end()) + " to "
                            + Instant.EPOCH.plusNanos(oldest.start()) + " were dropped before they could be read"));
        }
    }

    /** A chunk only grows at its end, so the messages that were printed are the first that the parser gives. */
    private ChunkHandler handler(ChunkContext context, TimeOrder order, Map<Long, Position> before) {
        Chunk chunk = context.chunk();
        long printed = before.getOrDefault(chunk.start(), UNREAD).messages();
        ChunkHandler all = QueryRunner.handler(context, query, newRenderer.apply(context), order);
        long[] seen = {0};
        return new ChunkHandler(
                message -> {
                    if (++seen[0] > printed) {
                        all.onMessage().accept(message);
                    }
                },
                all.onEnd()
                        .andThen(facts -> byChunkStart.put(
                                chunk.start(), new Position(chunk.length(), Math.max(seen[0], printed)))),
                all.onDiscard());
    }
}
