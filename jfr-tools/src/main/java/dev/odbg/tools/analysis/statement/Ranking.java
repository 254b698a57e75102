package dev.odbg.tools.analysis.statement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The orders in which findings are given. */
public final class Ranking {
    /** The most findings of one sort that are kept. */
    public static final int MOST = 100;

    private Ranking() {}

    /** Returns the values with the highest counts, and equal ones in a fixed order. */
    static <K, V> Stream<Map.Entry<K, V>> largest(Map<K, V> all, ToLongFunction<V> count) {
        return all.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<K, V> entry) -> -count.applyAsLong(entry.getValue()))
                        .thenComparing(entry -> entry.getKey().toString()))
                .limit(MOST);
    }

    /** Returns the first of each kind, then the second of each, and so on, so that no kind buries another. */
    public static <T> List<T> inTurns(List<T> ranked, Function<T, Object> kind) {
        Map<Object, Integer> seen = new HashMap<>();
        List<List<T>> turns = new ArrayList<>();
        for (T each : ranked) {
            int turn = seen.merge(kind.apply(each), 1, Integer::sum);
            if (turn > turns.size()) {
                turns.add(new ArrayList<>());
            }
            turns.get(turn - 1).add(each);
        }
        return turns.stream().flatMap(List::stream).toList();
    }
}
