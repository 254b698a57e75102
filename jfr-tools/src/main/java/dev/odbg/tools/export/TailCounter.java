package dev.odbg.tools.export;

import dev.odbg.tools.order.RecordSink;
import java.nio.ByteBuffer;

/** Counts the messages of a first pass, so that a second can skip all but the last. */
final class TailCounter implements RecordSink {
    private final long completeAfter;
    private long total;
    private long certain;
    private long seenAgain;

    /** Chunks that the pass leaves out have no message after {@code completeAfter}. */
    TailCounter(long completeAfter) {
        this.completeAfter = completeAfter;
    }

    @Override
    public void accept(long time, byte tag, ByteBuffer bytes, int offset, int length) {
        if (tag != GrepContext.GAP) {
            total++;
            certain += time > completeAfter ? 1 : 0;
        }
    }

    /** Returns how many of the messages are known to be the very last. */
    long certain() {
        return certain;
    }

    RecordSink keepLast(long count, RecordSink out) {
        return (time, tag, bytes, offset, length) -> {
            seenAgain += tag == GrepContext.GAP ? 0 : 1;
            if (seenAgain > total - count) {
                out.accept(time, tag, bytes, offset, length);
            }
        };
    }
}
