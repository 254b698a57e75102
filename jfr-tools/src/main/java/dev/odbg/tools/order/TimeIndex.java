package dev.odbg.tools.order;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Sorts positions by time, keeping equal times in order. The JDK has no such sort that does not box. */
final class TimeIndex {
    private long[] times = new long[256];
    private int[] positions = new int[256];
    private long[] mergedTimes = new long[0];
    private int[] mergedPositions = new int[0];
    private int size;

    int size() {
        return size;
    }

    void add(long time, int position) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size * 2);
            positions = Arrays.copyOf(positions, size * 2);
        }
        times[size] = time;
        positions[size++] = position;
    }

    /** A file holds long ascending stretches, one for each buffer of a thread, so merging those takes few passes. */
    void moveSortedTo(ByteBuffer out) {
        while (ascendsUntil(0) < size) {
            mergePairs();
        }
        for (int i = 0; i < size; i++) {
            out.putLong(times[i]).putInt(positions[i]);
        }
        size = 0;
    }

    private void mergePairs() {
        if (mergedTimes.length < times.length) {
            mergedTimes = new long[times.length];
            mergedPositions = new int[times.length];
        }
        for (int start = 0; start < size; ) {
            int middle = ascendsUntil(start);
            int end = ascendsUntil(middle);
            for (int to = start, left = start, right = middle; to < end; to++) {
                int from = right == end || (left < middle && times[left] <= times[right]) ? left++ : right++;
                mergedTimes[to] = times[from];
                mergedPositions[to] = positions[from];
            }
            start = end;
        }
        long[] oldTimes = times;
        int[] oldPositions = positions;
        times = mergedTimes;
        positions = mergedPositions;
        mergedTimes = oldTimes;
        mergedPositions = oldPositions;
    }

    private int ascendsUntil(int start) {
        int end = Math.min(start + 1, size);
        while (end < size && times[end - 1] <= times[end]) {
            end++;
        }
        return end;
    }
}
