package dev.odbg.hold;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Keeps all trails together within their memory. Requests that are over give way first. If that is not enough the largest
 * lose their oldest messages, and only then do whole requests go, the longest silent first.
 */
final class HeldMemory {
    private static final long LIMIT = Math.min(16 << 20, Runtime.getRuntime().maxMemory() / 8);

    /** A sweep frees more than it must, so that the next is a while off. */
    private static final long AFTER_SWEEP = LIMIT * 3 / 4;

    private static final long FAR_TOO_MUCH = LIMIT + LIMIT / 4;
    private static final long LEAST_SHARE = 1_024;

    private static final Set<Trail> TRAILS = ConcurrentHashMap.newKeySet();
    private static final AtomicLong TOTAL = new AtomicLong();
    private static final AtomicBoolean SWEEPING = new AtomicBoolean();

    private static volatile long share = AFTER_SWEEP;

    /** A trail at one moment, since it changes while a list is sorted. */
    private record Entry(Trail trail, boolean inUse, long age, long bytes) {}

    private HeldMemory() {}

    /** Returns the trails that have memory. */
    static List<Trail> trails() {
        return new ArrayList<>(TRAILS);
    }

    /** Returns the most bytes that one ring may grow to. */
    static long share() {
        long total = TOTAL.get();
        if (total > FAR_TOO_MUCH) {
            // The thread that sweeps has not had its turn, and no one waits for it.
            return LEAST_SHARE;
        }
        return total < LIMIT / 2 ? AFTER_SWEEP : share;
    }

    /** The caller holds the trail's lock, and has changed its bytes by this many. */
    static void charge(Trail trail, long change) {
        if (change != 0) {
            TOTAL.addAndGet(change);
            long bytes = trail.bytes();
            if (bytes == 0) {
                TRAILS.remove(trail);
                Traces.emptied(trail);
            } else if (bytes == change) {
                TRAILS.add(trail);
                Traces.filled(trail);
            }
        }
    }

    static void sweepIfFull() {
        if (TOTAL.get() > LIMIT && SWEEPING.compareAndSet(false, true)) {
            try {
                sweep();
                // What came meanwhile would stay for as long as no other message follows.
                if (TOTAL.get() > FAR_TOO_MUCH) {
                    sweep();
                }
            } finally {
                SWEEPING.set(false);
            }
        }
    }

    private static void sweep() {
        long now = System.nanoTime();
        List<Entry> entries = new ArrayList<>();
        for (Trail trail : TRAILS) {
            entries.add(new Entry(trail, trail.isInUse(), now - trail.lastTime(), trail.bytes()));
        }
        entries.sort(Comparator.comparing(Entry::inUse).thenComparingLong(entry -> -entry.age()));
        long total = entries.stream().mapToLong(Entry::bytes).sum();
        int dropped = 0;
        for (Entry entry : entries) {
            boolean tooManyToShare = (entries.size() - dropped) * LEAST_SHARE > AFTER_SWEEP;
            if (total <= AFTER_SWEEP || (entry.inUse() && !tooManyToShare)) {
                break;
            }
            entry.trail().shrink(0);
            total -= entry.bytes();
            dropped++;
        }
        List<Entry> kept = entries.subList(dropped, entries.size());
        long level = levelFor(kept.stream().mapToLong(Entry::bytes).sorted().toArray());
        share = level;
        kept.forEach(entry -> entry.trail().shrink(level));
    }

    /** Returns the highest number of bytes to which the larger of these sizes can be cut, for all to fit. */
    private static long levelFor(long[] ascending) {
        long left = AFTER_SWEEP;
        for (int i = 0; i < ascending.length; i++) {
            long level = left / (ascending.length - i);
            if (ascending[i] > level) {
                return Math.max(level, LEAST_SHARE);
            }
            left -= ascending[i];
        }
        return AFTER_SWEEP;
    }
}
