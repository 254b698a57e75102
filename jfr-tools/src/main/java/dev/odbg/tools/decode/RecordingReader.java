package dev.odbg.tools.decode;

import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.terminal.Findings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Reads chunks on all cores, a few ahead of the caller. */
public final class RecordingReader {
    /** What a handler has made of a chunk can be several times the chunk's size. */
    private static final long HEAP_FOR_A_WORKER = 100 << 20;

    private static final int WORKERS = (int) Math.min(
            Math.min(Runtime.getRuntime().availableProcessors(), 8),
            Math.max(2, Runtime.getRuntime().maxMemory() / HEAP_FOR_A_WORKER));

    /** Through so many chunks a thread may stand still within one statement, and its message still has its name. */
    private static final int MOST_CHUNKS_BACK = 8;

    private final ChunkReader reader;
    private final DoubleConsumer progress;

    public RecordingReader(Findings findings, DoubleConsumer progress) {
        this.reader = new ChunkReader(findings);
        this.progress = progress;
    }

    /** Reads the chunks for their facts alone. */
    public RecordingFacts facts(List<Chunk> chunks) throws InterruptedException {
        return read(chunks, context -> new ChunkHandler(message -> {}, facts -> {}));
    }

    /** Gives each chunk's messages to a handler of its own. The chunks must be in the order of their start times. */
    public RecordingFacts read(List<Chunk> chunks, Function<ChunkContext, ChunkHandler> newHandler)
            throws InterruptedException {
        RecordingFacts facts = new RecordingFacts();
        Map<Long, Chunk> byEnd = new HashMap<>();
        Deque<Future<ChunkReader.Result>> pending = new ArrayDeque<>();
        ExecutorService pool = Executors.newFixedThreadPool(WORKERS, task -> {
            Thread thread = new Thread(task, "odbg reader");
            thread.setDaemon(true);
            return thread;
        });
        try {
            for (int i = 0; i < chunks.size(); i++) {
                while (pending.size() <= WORKERS && i + pending.size() < chunks.size()) {
                    Chunk ahead = chunks.get(i + pending.size());
                    List<Chunk> before = chunksBefore(ahead, byEnd);
                    byEnd.put(ahead.end(), ahead);
                    pending.add(pool.submit(() -> reader.read(ahead, before, newHandler)));
                }
                ChunkReader.Result result = pending.remove().get();
                Chunk read = chunks.get(i);
                facts.add(read.source().name(), new Period(read.start(), read.end()), result.facts());
                progress.accept((i + 1.0) / chunks.size());
                result.handler().onEnd().accept(result.facts());
            }
            return facts;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            // Interrupting a worker would close the files, which the caller may read again.
            pending.forEach(future -> future.cancel(false));
            pool.shutdown();
        }
    }

    /** One JVM's chunks follow each other to the nanosecond. */
    private static List<Chunk> chunksBefore(Chunk chunk, Map<Long, Chunk> byEnd) {
        List<Chunk> before = new ArrayList<>();
        Chunk next = byEnd.get(chunk.start());
        while (next != null && before.size() < MOST_CHUNKS_BACK) {
            before.add(next);
            next = byEnd.get(next.start());
        }
        return before;
    }
}
