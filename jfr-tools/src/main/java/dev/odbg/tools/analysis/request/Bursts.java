package dev.odbg.tools.analysis.request;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * A request's messages as bursts with silences between them. They come in any order, and memory is bounded by joining
 * the bursts that are closest.
 */
final class Bursts<T> {
    private static final int MOST = 32;

    /** The time from one message to another. */
    record Burst<T>(T first, T last) {}

    private final ToLongFunction<T> time;
    private final NavigableMap<Long, Burst<T>> byStart = new TreeMap<>();

    private long longestJoined;

    Bursts(ToLongFunction<T> time) {
        this.time = time;
    }

    void add(T message) {
        // Most follow another sooner than any silence that has been worth keeping.
        Map.Entry<Long, Burst<T>> before = byStart.floorEntry(time.applyAsLong(message));
        long gap = before == null ? -1 : time.applyAsLong(message) - end(before.getValue());
        if (before != null && gap >= 0 && gap <= longestJoined) {
            byStart.put(before.getKey(), new Burst<>(before.getValue().first(), message));
        } else {
            add(message, message);
        }
    }

    void add(T first, T last) {
        Map.Entry<Long, Burst<T>> before = byStart.floorEntry(time.applyAsLong(first));
        T start = before != null && end(before.getValue()) >= time.applyAsLong(first)
                ? before.getValue().first()
                : first;
        T end = last;
        Collection<Burst<T>> overlapped = byStart.subMap(time.applyAsLong(start), true, time.applyAsLong(last), true)
                .values();
        for (Burst<T> burst : overlapped) {
            end = end(burst) > time.applyAsLong(end) ? burst.last() : end;
        }
        overlapped.clear();
        byStart.put(time.applyAsLong(start), new Burst<>(start, end));
        if (byStart.size() > MOST) {
            joinClosest();
        }
    }

    List<Burst<T>> inOrder() {
        return List.copyOf(byStart.values());
    }

    private void joinClosest() {
        List<Burst<T>> bursts = inOrder();
        long[] gaps = new long[bursts.size() - 1];
        Arrays.setAll(gaps, i -> time.applyAsLong(bursts.get(i + 1).first()) - end(bursts.get(i)));
        long[] sorted = gaps.clone();
        Arrays.sort(sorted);
        longestJoined = sorted[gaps.length / 2];
        byStart.clear();
        T first = bursts.get(0).first();
        for (int i = 0; i < bursts.size(); i++) {
            if (i == gaps.length || gaps[i] > longestJoined) {
                byStart.put(
                        time.applyAsLong(first),
                        new Burst<>(first, bursts.get(i).last()));
                first = i == gaps.length ? first : bursts.get(i + 1).first();
            }
        }
    }

    private long end(Burst<T> burst) {
        return time.applyAsLong(burst.last());
    }
}
