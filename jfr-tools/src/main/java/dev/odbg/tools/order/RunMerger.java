package dev.odbg.tools.order;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Merges sorted runs: those of one JVM by its own clock, which never steps, and different JVMs by the wall clock. */
final class RunMerger {
    private static final Comparator<SortedRun> BY_OWN_CLOCK = (one, other) -> one.key() != other.key()
            ? Long.compare(one.key(), other.key())
            : Long.compare(one.sequence, other.sequence);

    private final Map<String, PriorityQueue<SortedRun>> byJvm = new HashMap<>();
    private final PriorityQueue<PriorityQueue<SortedRun>> byWallClock = new PriorityQueue<>((one, other) ->
            Long.compare(one.element().wallTime(), other.element().wallTime()));
    private final Buffers buffers;
    private long sequence;
    private long bytes;

    RunMerger(Buffers buffers) {
        this.buffers = buffers;
    }

    void add(String jvm, int chunkNumber, List<SortedRun> runs) {
        PriorityQueue<SortedRun> queue = byJvm.computeIfAbsent(jvm, id -> new PriorityQueue<>(BY_OWN_CLOCK));
        byWallClock.remove(queue);
        for (SortedRun run : runs) {
            run.sequence = sequence++;
            run.chunkNumber = chunkNumber;
            bytes += run.buffer().capacity();
            queue.add(run);
        }
        if (!queue.isEmpty()) {
            byWallClock.add(queue);
        }
    }

    /** Returns the run with the earliest record, or null. */
    @Nullable
    SortedRun first() {
        PriorityQueue<SortedRun> queue = byWallClock.peek();
        return queue == null ? null : queue.element();
    }

    long bytes() {
        return bytes;
    }

    /** Passes on the earliest record, and those after it in its run while they are earliest and before {@code limit}. */
    void emit(RecordSink out, long limit) {
        PriorityQueue<SortedRun> queue = byWallClock.remove();
        SortedRun run = queue.remove();
        SortedRun nextRun = queue.peek();
        SortedRun otherJvm = first();
        long ownLimit = nextRun == null ? Long.MAX_VALUE : nextRun.key();
        long wallLimit = otherJvm == null ? limit : Math.min(limit, otherJvm.wallTime());
        boolean more;
        do {
            more = run.emit(out);
        } while (more && run.key() < ownLimit && run.wallTime() < wallLimit);
        if (more) {
            queue.add(run);
        } else {
            bytes -= run.buffer().capacity();
            buffers.giveBack(run.buffer());
        }
        if (!queue.isEmpty()) {
            byWallClock.add(queue);
        }
    }
}
