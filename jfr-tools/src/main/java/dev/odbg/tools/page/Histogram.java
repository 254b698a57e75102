package dev.odbg.tools.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts messages by time, in buckets that grow tenfold whenever there are too many. Times are in microseconds. */
final class Histogram {
    private static final int MOST_BUCKETS = 20_000;

    private static final class Bucket {
        long all;
        long warnings;
        long errors;

        void add(Bucket other) {
            all += other.all;
            warnings += other.warnings;
            errors += other.errors;
        }
    }

    private Map<Long, Bucket> buckets = new HashMap<>();
    private long width = 100;
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

    /** A thread's messages come in runs, so most fall into the bucket of the one before. */
    private Bucket recent = new Bucket();

    private long recentStart = Long.MAX_VALUE;

    void add(long time, boolean warning, boolean error) {
        if (time < recentStart || time >= recentStart + width) {
            while (buckets.size() > MOST_BUCKETS) {
                widen();
            }
            long index = Math.floorDiv(time, width);
            recent = buckets.computeIfAbsent(index, key -> new Bucket());
            recentStart = index * width;
        }
        recent.all++;
        recent.warnings += warning ? 1 : 0;
        recent.errors += error ? 1 : 0;
        first = Math.min(first, time);
        last = Math.max(last, time);
    }

    void addAll(Histogram other) {
        while (width < other.width) {
            widen();
        }
        other.addTo(buckets, width);
        while (buckets.size() > MOST_BUCKETS) {
            widen();
        }
        first = Math.min(first, other.first);
        last = Math.max(last, other.last);
    }

    boolean isEmpty() {
        return buckets.isEmpty();
    }

    /** Returns a time from which on there are more than so many messages, or else one before them all. */
    long startOfNewest(long count) {
        long passed = 0;
        for (Map.Entry<Long, Bucket> bucket :
                new TreeMap<>(buckets).descendingMap().entrySet()) {
            passed += bucket.getValue().all;
            if (passed > count) {
                return bucket.getKey() * width;
            }
        }
        return first;
    }

    Map<String, Object> json() {
        List<List<Long>> counts = new ArrayList<>();
        new TreeMap<>(buckets)
                .forEach((index, bucket) -> counts.add(List.of(index, bucket.all, bucket.warnings, bucket.errors)));
        return Rows.object("first", first, "last", last, "width", width, "buckets", counts);
    }

    private void widen() {
        Map<Long, Bucket> wider = new HashMap<>();
        addTo(wider, width * 10);
        buckets = wider;
        width *= 10;
        recentStart = Long.MAX_VALUE;
    }

    private void addTo(Map<Long, Bucket> target, long itsWidth) {
        buckets.forEach(
                (index, bucket) -> target.computeIfAbsent(Math.floorDiv(index * width, itsWidth), key -> new Bucket())
                        .add(bucket));
    }
}
