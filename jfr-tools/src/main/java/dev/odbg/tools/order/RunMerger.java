package dev.odbg.tools.order;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Merges sorted runs: those of one JVM by its own clock, which never steps, and different JVMs by the wall clock. */
final class RunMerger {
    private final Map<String, RunQueue> byJvm = new HashMap<>();
    private final PriorityQueue<RunQueue> byWallClock = new PriorityQueue<>(
            (one, other) -> Long.compare(one.first().wallTime(), other.first().wallTime()));
    private final Buffers buffers;
    private long sequence;
    private long bytes;

    RunMerger(Buffers buffers) {
        this.buffers = buffers;
    }

    void add(String jvm, int chunkNumber, List<SortedRun> runs) {
        RunQueue queue = byJvm.computeIfAbsent(jvm, id -> new RunQueue());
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
        RunQueue queue = byWallClock.peek();
        return queue == null ? null : queue.first();
    }

    long bytes() {
        return bytes;
    }

    /** Passes on the earliest record, and those after it in its run while they are earliest and before {@code limit}. */
    void emit(RecordSink out, long limit) {
        RunQueue queue = byWallClock.remove();
        SortedRun run = queue.first();
        SortedRun otherJvm = first();
        long ownLimit = queue.secondKey();
        long wallLimit = otherJvm == null ? limit : Math.min(limit, otherJvm.wallTime());
        boolean more;
        do {
            more = run.emit(out);
        } while (more && run.key() < ownLimit && run.wallTime() < wallLimit);
        if (more) {
            queue.sinkFirst();
        } else {
            queue.removeFirst();
            bytes -= run.buffer().capacity();
            buffers.giveBack(run.buffer());
        }
        if (!queue.isEmpty()) {
            byWallClock.add(queue);
        }
    }
}
