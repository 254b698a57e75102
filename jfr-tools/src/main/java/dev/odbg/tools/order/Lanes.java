package dev.odbg.tools.order;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The runs that are loaded. Within a JVM they merge by its own clock, and between JVMs by the wall clock. */
final class Lanes {
    private static final Comparator<Run> BY_OWN_CLOCK = (one, other) -> one.key() != other.key()
            ? Long.compare(one.key(), other.key())
            : Long.compare(one.sequence, other.sequence);

    private final Map<String, PriorityQueue<Run>> byJvm = new HashMap<>();
    private final PriorityQueue<PriorityQueue<Run>> byWallClock = new PriorityQueue<>((one, other) ->
            Long.compare(one.element().wallTime(), other.element().wallTime()));
    private final Buffers buffers;
    private long sequence;
    private long bytes;

    Lanes(Buffers buffers) {
        this.buffers = buffers;
    }

    void add(String jvm, int chunkNumber, List<Run> runs) {
        PriorityQueue<Run> lane = byJvm.computeIfAbsent(jvm, id -> new PriorityQueue<>(BY_OWN_CLOCK));
        byWallClock.remove(lane);
        for (Run run : runs) {
            run.sequence = sequence++;
            run.chunkNumber = chunkNumber;
            bytes += run.buffer().capacity();
            lane.add(run);
        }
        if (!lane.isEmpty()) {
            byWallClock.add(lane);
        }
    }

    /** Returns the run with the earliest record, or null. */
    @Nullable
    Run first() {
        PriorityQueue<Run> lane = byWallClock.peek();
        return lane == null ? null : lane.element();
    }

    long bytes() {
        return bytes;
    }

    /** Passes on the earliest record, and those after it in its run while they are earliest and before {@code limit}. */
    void emit(Records out, long limit) {
        PriorityQueue<Run> lane = byWallClock.remove();
        Run run = lane.remove();
        Run rival = lane.peek();
        Run otherJvm = first();
        long ownLimit = rival == null ? Long.MAX_VALUE : rival.key();
        long wallLimit = otherJvm == null ? limit : Math.min(limit, otherJvm.wallTime());
        boolean more;
        do {
            more = run.emit(out);
        } while (more && run.key() < ownLimit && run.wallTime() < wallLimit);
        if (more) {
            lane.add(run);
        } else {
            bytes -= run.buffer().capacity();
            buffers.giveBack(run.buffer());
        }
        if (!lane.isEmpty()) {
            byWallClock.add(lane);
        }
    }
}
