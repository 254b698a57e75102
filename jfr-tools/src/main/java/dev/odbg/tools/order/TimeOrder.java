package dev.odbg.tools.order;

import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkFacts;
import dev.odbg.tools.decode.ChunkReader;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ReadAhead;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Reads chunks, has each message encoded on the reading thread, and passes the records on in time order. */
public final class TimeOrder {
    /** A thread can take an event's time, stall, and commit it to a chunk that starts this much later. */
    public static final long STRAGGLER_NANOS = 1_000_000_000;

    private static final long PLENTY_BYTES = 32 << 20;

    /** Turns the messages of one chunk into records. */
    public interface Encoder extends Consumer<Message> {
        /** Called in the order of the chunks, before any of this one's records are passed on. */
        default void finish(ChunkFacts facts) {}

        static Encoder of(Consumer<Message> each, Consumer<ChunkFacts> atEnd) {
            return new Encoder() {
                @Override
                public void accept(Message message) {
                    each.accept(message);
                }

                @Override
                public void finish(ChunkFacts facts) {
                    atEnd.accept(facts);
                }
            };
        }
    }

    private record Encoding(Encoder encoder, RunWriter writer) implements ChunkReader.Pass {
        @Override
        public void accept(Message message) {
            encoder.accept(message);
        }

        @Override
        public void discard() {
            writer.discard();
        }
    }

    private final ChunkReader reader;
    private final DoubleConsumer progress;

    public TimeOrder(Findings findings, DoubleConsumer progress) {
        this.reader = new ChunkReader(findings);
        this.progress = progress;
    }

    /** Reads the chunks for their facts alone. */
    public RecordingFacts overview(List<Chunk> chunks) throws IOException, InterruptedException {
        return merge(chunks, (context, runs) -> message -> {}, RecordSink.NONE);
    }

    /** The chunks must be in the order of their start times. */
    public RecordingFacts merge(
            List<Chunk> chunks, BiFunction<ChunkContext, RunWriter, Encoder> newEncoder, RecordSink out)
            throws IOException, InterruptedException {
        RecordingFacts overview = new RecordingFacts();
        try (Buffers buffers = new Buffers(heapBudget(chunks));
                ReadAhead<Encoding> input = new ReadAhead<>(chunks, reader, context -> {
                    RunWriter writer = new RunWriter(buffers, context.chunk().clockOrigin());
                    return new Encoding(newEncoder.apply(context, writer), writer);
                })) {
            RunMerger lanes = new RunMerger(buffers);
            while (lanes.first() != null || input.peek() != null) {
                long limit = safeUntil(lanes, input);
                SortedRun first = lanes.first();
                if (first != null && (first.wallTime() < limit || input.peek() == null)) {
                    lanes.emit(out, limit);
                } else {
                    ChunkReader.Result<Encoding> read = input.take();
                    overview.add(read.chunk(), read.facts());
                    read.pass().encoder().finish(read.facts());
                    lanes.add(
                            read.facts().jvm(),
                            input.taken(),
                            read.pass().writer().finish());
                    progress.accept((double) input.taken() / chunks.size());
                }
            }
        }
        return overview;
    }

    /**
     * Returns the time before which the unread chunks have nothing. One chunk is always read beyond the one that is
     * being emitted, and more for the sake of stragglers while memory is plentiful.
     */
    private long safeUntil(RunMerger lanes, ReadAhead<Encoding> input) {
        Chunk next = input.peek();
        SortedRun first = lanes.first();
        if (next == null) {
            return Long.MAX_VALUE;
        }
        if (first == null || first.chunkNumber == input.taken()) {
            return Long.MIN_VALUE;
        }
        return lanes.bytes() < PLENTY_BYTES ? next.start() - STRAGGLER_NANOS : next.start();
    }

    /** The parser needs a whole chunk on the heap, and its strings again; records can go to a file instead. */
    private static long heapBudget(List<Chunk> chunks) {
        long largest = chunks.stream().mapToLong(Chunk::length).max().orElse(0);
        return Math.min(Runtime.getRuntime().maxMemory() / 2 - 2 * largest - (8 << 20), 256L << 20);
    }
}
