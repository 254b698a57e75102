package dev.odbg.tools.order;

import java.util.ArrayList;
import java.util.List;

/**
 * The runs of one JVM, as a heap by their next record. Threads take turns at almost every record, and the first run then
 * sinks by a step or two, where a {@link java.util.PriorityQueue} would walk its whole height twice.
 */
final class RunQueue {
    private final List<SortedRun> heap = new ArrayList<>();

    boolean isEmpty() {
        return heap.isEmpty();
    }

    SortedRun first() {
        return heap.get(0);
    }

    /** Returns the earliest key of all the other runs. */
    long secondKey() {
        return heap.size() < 2 ? Long.MAX_VALUE : heap.get(earlierChild(0)).key();
    }

    void add(SortedRun run) {
        int at = heap.size();
        heap.add(run);
        for (; at > 0 && precedes(run, heap.get((at - 1) / 2)); at = (at - 1) / 2) {
            heap.set(at, heap.get((at - 1) / 2));
        }
        heap.set(at, run);
    }

    void removeFirst() {
        SortedRun last = heap.remove(heap.size() - 1);
        if (!heap.isEmpty()) {
            heap.set(0, last);
            sinkFirst();
        }
    }

    /** Call this when the first run has moved on. */
    void sinkFirst() {
        SortedRun run = first();
        int at = 0;
        while (2 * at + 1 < heap.size()) {
            int child = earlierChild(at);
            if (!precedes(heap.get(child), run)) {
                break;
            }
            heap.set(at, heap.get(child));
            at = child;
        }
        heap.set(at, run);
    }

    private int earlierChild(int parent) {
        int left = 2 * parent + 1;
        return left + 1 < heap.size() && precedes(heap.get(left + 1), heap.get(left)) ? left + 1 : left;
    }

    private static boolean precedes(SortedRun one, SortedRun other) {
        return one.key() != other.key() ? one.key() < other.key() : one.sequence < other.sequence;
    }
}
