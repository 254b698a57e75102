package dev.odbg.tools.report;

import dev.odbg.tools.analysis.offload.Step;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.order.RunWriter;
import dev.odbg.tools.order.TimeOrder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Puts the copies, launches and map entries of all chunks in time order. */
final class StepOrder implements AutoCloseable {
    private final TimeOrder order;

    /** Each of these chunks needs a {@link #handler} that ends, in their order. */
    StepOrder(List<Chunk> chunks, Consumer<Step> out) {
        ByteBuffer sorted = ByteBuffer.allocate(Step.MOST_BYTES);
        order = new TimeOrder(chunks, (time, tag, bytes, offset, length) -> {
            bytes.get(offset, sorted.array(), 0, length);
            out.accept(Step.read(sorted.clear()));
        });
    }

    ChunkHandler handler(ChunkContext context) {
        RunWriter steps = order.newWriter(context.chunk());
        ByteBuffer bytes = ByteBuffer.allocate(Step.MOST_BYTES);
        Supplier<ProcessId> process = context::process;
        return new ChunkHandler(
                message -> {
                    Step step = Step.of(message, process);
                    if (step != null) {
                        step.write(bytes.clear());
                        steps.add(message.time(), (byte) 0, bytes.array(), bytes.position());
                    }
                },
                facts -> order.add(facts.jvm(), steps),
                steps::discard);
    }

    @Override
    public void close() throws IOException {
        order.close();
    }
}
