package dev.odbg.tools.page;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers the recent values of one column, so that rows can share them. */
final class Column<K> {
    /** The keys take several times this, in each of the chunks that are being read. */
    private static final int MOST_WEIGHT = 200_000;

    private final Function<Object, Row.Shared> maker;
    private final Map<K, Row.Shared> values = new HashMap<>();
    private long weight;

    /** Most messages have the thread, scope and MDC of the one before. */
    private @Nullable K lastKey;

    private Row.@Nullable Shared last;

    Column(Function<Object, Row.Shared> maker) {
        this.maker = maker;
    }

    Row.Shared share(K key, Function<K, Object> toJson) {
        if (last != null && Objects.equals(key, lastKey)) {
            return last;
        }
        Row.Shared value = values.get(key);
        if (value == null) {
            if (weight > MOST_WEIGHT) {
                values.clear();
                weight = 0;
            }
            value = maker.apply(toJson.apply(key));
            values.put(key, value);
            weight += value.weight();
        }
        lastKey = key;
        last = value;
        return value;
    }
}
