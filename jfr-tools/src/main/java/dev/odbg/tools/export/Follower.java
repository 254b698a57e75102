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
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Prints what a running program adds to its chunks. JFR flushes about once a second. */
public final class Follower {
    /** How far a chunk has been read. */
    private record Position(long length, long messages) {}

    private static final Position UNREAD = new Position(0, 0);

    private final List<Path> folders;
    private final Query query;
    private final Function<ChunkContext, Format.Renderer> newRenderer;
    private final RecordSink out;
    private final Map<Long, Position> byChunkStart = new HashMap<>();
    private long readUntil;

    public Follower(
            List<Path> folders, Query query, Function<ChunkContext, Format.Renderer> newRenderer, RecordSink out) {
        this.folders = folders;
        this.query = query;
        this.newRenderer = newRenderer;
        this.out = query.hasContext() ? new GrepContext(query, out) : out;
    }

    /** Returns the chunks in these folders. Files that are half written or just deleted are normal, and not reported. */
    public static Inputs open(List<Path> folders) {
        Inputs inputs = new Inputs(new Findings(), null);
        folders.stream()
                .flatMap(folder -> RunFolder.chunksIn(folder).stream())
                .forEach(file -> inputs.add(file.path().toString(), InputStream.nullInputStream()));
        return inputs;
    }

    /** Passes on the messages that were flushed since the last call. */
    public void poll(Findings findings) throws IOException, InterruptedException {
        try (Inputs inputs = open(folders)) {
            List<Chunk> chunks = query.chunksInRange(inputs.chunks());
            if (!chunks.isEmpty() && readUntil != 0 && chunks.get(0).start() > readUntil) {
                findings.damage("messages from " + Instant.EPOCH.plusNanos(readUntil) + " to "
                        + Instant.EPOCH.plusNanos(chunks.get(0).start()) + " were dropped before they could be read");
            }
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
            if (!chunks.isEmpty()) {
                byChunkStart
                        .keySet()
                        .retainAll(chunks.stream().map(Chunk::start).collect(Collectors.toSet()));
            }
            chunks.forEach(chunk -> readUntil = Math.max(readUntil, chunk.end()));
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
