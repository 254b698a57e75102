package dev.odbg.tools.order;

import dev.odbg.tools.input.Chunk;
import java.io.IOException;
import java.util.List;

/** Takes the records of one chunk after another, and passes them on in time order as soon as that is safe. */
public final class TimeOrder implements AutoCloseable {
    private static final long PLENTY_BYTES = 32 << 20;

    private final List<Chunk> chunks;
    private final RecordSink out;
    private final Buffers buffers;
    private final RunMerger merger;
    private int added;

    /** The chunks must be in the order of their start times, and each must be {@linkplain #add added} in turn. */
    public TimeOrder(List<Chunk> chunks, RecordSink out) {
        this.chunks = chunks;
        this.out = out;
        this.buffers = new Buffers(heapBudget(chunks));
        this.merger = new RunMerger(buffers);
    }

    /** Any thread may call this. */
    public RunWriter newWriter(Chunk chunk) {
        return new RunWriter(buffers, chunk.clockOrigin());
    }

    /** Adds the records of the next chunk. After the last chunk, all have been passed on. */
    public void add(String jvm, RunWriter records) {
        merger.add(jvm, ++added, records.finish());
        for (SortedRun first = merger.first(); first != null; first = merger.first()) {
            long limit = added == chunks.size() ? Long.MAX_VALUE : safeUntil(first, chunks.get(added));
            if (added < chunks.size() && first.wallTime() >= limit) {
                return;
            }
            merger.emit(out, limit);
        }
    }

    @Override
    public void close() throws IOException {
        buffers.close();
    }

    /**
     * Returns the time before which the chunks still to come have nothing. The newest chunk's records always wait for
     * one more chunk, and for further ones while memory is plentiful, since a stalled thread commits late.
     */
    private long safeUntil(SortedRun first, Chunk next) {
        if (first.chunkNumber == added) {
            return Long.MIN_VALUE;
        }
        return merger.bytes() < PLENTY_BYTES ? next.start() - Chunk.LATE_COMMIT_NANOS : next.start();
    }

    /** The parser needs a whole chunk on the heap, and its strings again; records can go to a file instead. */
    private static long heapBudget(List<Chunk> chunks) {
        long largest = chunks.stream().mapToLong(Chunk::length).max().orElse(0);
        return Math.min(Runtime.getRuntime().maxMemory() / 2 - 2 * largest - (8 << 20), 256L << 20);
    }
}
