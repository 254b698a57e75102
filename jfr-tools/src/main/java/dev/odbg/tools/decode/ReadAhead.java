package dev.odbg.tools.decode;

import dev.odbg.tools.input.Chunk;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads chunks on all cores, a few ahead of the caller, and hands them over in their order. */
public final class ReadAhead<P extends ChunkReader.Pass> implements AutoCloseable {
    private static final int WORKERS = Math.min(Runtime.getRuntime().availableProcessors(), 8);

    private final List<Chunk> chunks;
    private final Function<Chunk, Callable<ChunkReader.Result<P>>> work;
    private final Deque<Future<ChunkReader.Result<P>>> pending = new ArrayDeque<>();
    private final ExecutorService pool = Executors.newFixedThreadPool(WORKERS, task -> {
        Thread thread = new Thread(task, "odbg reader");
        thread.setDaemon(true);
        return thread;
    });
    private int taken;

    public ReadAhead(List<Chunk> chunks, ChunkReader reader, Function<ChunkContext, P> newPass) {
        this.chunks = chunks;
        this.work = chunk -> () -> reader.read(chunk, newPass);
    }

    /** Returns the chunk that {@link #take} gives next, or null after the last. */
    public @Nullable Chunk peek() {
        return taken < chunks.size() ? chunks.get(taken) : null;
    }

    public int taken() {
        return taken;
    }

    public ChunkReader.Result<P> take() throws InterruptedException {
        while (pending.size() <= WORKERS && taken + pending.size() < chunks.size()) {
            pending.add(pool.submit(work.apply(chunks.get(taken + pending.size()))));
        }
        try {
            taken++;
            return pending.remove().get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    /** Does not interrupt the workers: that would close the files, which the caller may read again. */
    @Override
    public void close() {
        pending.forEach(future -> future.cancel(false));
        pool.shutdown();
    }
}
