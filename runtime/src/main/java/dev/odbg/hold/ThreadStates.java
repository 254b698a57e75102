package dev.odbg.hold;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Finds the calling thread's state. It is no thread-local, since 100,000 virtual threads would then keep more than all
 * their messages may take, and a container's threads would keep the classes of an application that bundles odbg.
 */
final class ThreadStates {
    private static final int BETWEEN_PRUNINGS = 4_096;
    private static final int COUNT_BITS = 24;

    private static final Map<Long, ThreadState> ALL = new ConcurrentHashMap<>();

    /** By id. Those that are here may be in use, and are not pruned. */
    private static final @Nullable ThreadState[] RECENT = new ThreadState[4_096];

    private static final AtomicInteger ADDED = new AtomicInteger();

    /** All that stays of a pruned thread: by its id, that id and the number of messages that it has lost. */
    private static volatile long @Nullable [] lacking;

    private ThreadStates() {}

    @SuppressWarnings("deprecation")
    static ThreadState current() {
        long id = Thread.currentThread().getId();
        ThreadState state = RECENT[(int) id & (RECENT.length - 1)];
        return state != null && state.threadId == id ? state : find(id);
    }

    private static ThreadState find(long id) {
        ThreadState state = ALL.get(id);
        boolean isNew = state == null;
        if (state == null) {
            state = new ThreadState(id, takeLacking(id));
        }
        RECENT[(int) id & (RECENT.length - 1)] = state;
        ALL.putIfAbsent(id, state);
        if (isNew && ADDED.incrementAndGet() % BETWEEN_PRUNINGS == 0) {
            ALL.values().removeIf(ThreadStates::prune);
        }
        return state;
    }

    private static boolean prune(ThreadState state) {
        if (!state.isAlive()) {
            return true;
        }
        if (state.hasDetail() || RECENT[(int) state.threadId & (RECENT.length - 1)] == state) {
            return false;
        }
        long count = state.own == null ? 0 : state.own.take().lacking();
        if (count > 0) {
            long[] counts = lackingCounts();
            counts[(int) state.threadId & (counts.length - 1)] =
                    (state.threadId << COUNT_BITS) | Math.min(count, (1 << COUNT_BITS) - 1);
        }
        return true;
    }

    /** Two threads can prune at once, and a second table would replace the counts in the first. */
    private static synchronized long[] lackingCounts() {
        long[] counts = Objects.requireNonNullElseGet(lacking, () -> new long[1 << 17]);
        lacking = counts;
        return counts;
    }

    private static long takeLacking(long id) {
        long[] counts = lacking;
        int place = counts == null ? 0 : (int) id & (counts.length - 1);
        if (counts == null || counts[place] >>> COUNT_BITS != id) {
            return 0;
        }
        long count = counts[place] & ((1 << COUNT_BITS) - 1);
        counts[place] = 0;
        return count;
    }
}
