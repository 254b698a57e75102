package dev.odbg.tools.format;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Decides which slices of a timeline can stay in their thread's lane, where any two must be nested or apart. */
final class Nesting {
    private static final int MOST_REMEMBERED = 250_000;

    record Slice(long pid, long thread, long start, long end) {}

    private record Lane(long pid, long thread) {}

    /** The ends of each lane's outermost slices, by their starts. */
    private final Map<Lane, NavigableMap<Long, Long>> lanes = new HashMap<>();

    private int remembered;
    private long forgottenUntil = Long.MIN_VALUE;

    /** Adds a slice unless it may cross an earlier one. Inner slices must come before outer ones to be sure of a place. */
    boolean add(Slice slice) {
        if (slice.start() < forgottenUntil) {
            return false;
        }
        NavigableMap<Long, Long> lane =
                lanes.computeIfAbsent(new Lane(slice.pid(), slice.thread()), added -> new TreeMap<>());
        if (isInsideOne(lane, slice.start()) || isInsideOne(lane, slice.end())) {
            return false;
        }
        remembered -= lane.size();
        lane.subMap(slice.start(), slice.end()).clear();
        lane.merge(slice.start(), slice.end(), Math::max);
        remembered += lane.size();
        if (remembered > MOST_REMEMBERED) {
            forgetOlderHalf();
        }
        return true;
    }

    private static boolean isInsideOne(NavigableMap<Long, Long> lane, long time) {
        Map.Entry<Long, Long> before = lane.lowerEntry(time);
        return before != null && before.getValue() > time;
    }

    private void forgetOlderHalf() {
        long[] ends = lanes.values().stream()
                .flatMap(lane -> lane.values().stream())
                .mapToLong(Long::longValue)
                .sorted()
                .toArray();
        forgottenUntil = ends[ends.length / 2];
        lanes.values().forEach(lane -> lane.values().removeIf(end -> end <= forgottenUntil));
        lanes.values().removeIf(Map::isEmpty);
        remembered = lanes.values().stream().mapToInt(Map::size).sum();
    }
}
