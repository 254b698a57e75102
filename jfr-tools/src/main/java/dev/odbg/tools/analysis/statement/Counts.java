package dev.odbg.tools.analysis.statement;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Counts by key, in bounded memory: when it is full, the keys with the lowest counts are dropped. */
public final class Counts<K> {
    private static final int MOST_KEYS = 30_000;

    private final Map<K, long[]> counts = new HashMap<>();

    public void add(K key, long amount) {
        long[] count = counts.get(key);
        if (count == null) {
            if (counts.size() == MOST_KEYS) {
                long median = counts.values().stream()
                        .mapToLong(each -> each[0])
                        .sorted()
                        .skip(MOST_KEYS / 2)
                        .findFirst()
                        .orElseThrow();
                counts.values().removeIf(each -> each[0] <= median);
            }
            counts.put(key, new long[] {amount});
        } else {
            count[0] += amount;
        }
    }

    public void addAll(Counts<K> other) {
        other.counts.forEach((key, count) -> add(key, count[0]));
    }

    public long of(K key) {
        return counts.getOrDefault(key, new long[1])[0];
    }

    public long sum(Predicate<K> which) {
        return counts.entrySet().stream()
                .filter(entry -> which.test(entry.getKey()))
                .mapToLong(entry -> entry.getValue()[0])
                .sum();
    }

    public <G> Counts<G> by(Function<K, G> group) {
        Counts<G> groups = new Counts<>();
        counts.forEach((key, count) -> groups.add(group.apply(key), count[0]));
        return groups;
    }

    public Stream<K> keys() {
        return counts.keySet().stream();
    }

    /** Returns the keys with the highest counts. */
    public Stream<K> largest() {
        return Ranking.largest(counts, count -> count[0]).map(Map.Entry::getKey);
    }
}
