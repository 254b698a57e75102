package dev.odbg.tools.analysis.request;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Values merged by key, for only the first keys: one request can have any number of threads, spans and files. */
final class Bounded<K, V> {
    private static final int MOST_KEYS = 200;

    final Map<K, V> values = new HashMap<>();
    private final BinaryOperator<V> merge;

    Bounded(BinaryOperator<V> merge) {
        this.merge = merge;
    }

    void add(K key, V value) {
        if (values.size() < MOST_KEYS || values.containsKey(key)) {
            values.merge(key, value, merge);
        }
    }
}
