package dev.odbg.events.store;

import dev.odbg.events.chunk.EventFilter;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.store.JvmEventSizes.Kind;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The events of the JVM that must go, for the rest to fit in a fifth of a run's size limit. The types that take the most
 * give way, so that a flood of one leaves the others alone. Within a type the shortest go, and among equals the oldest.
 */
public final class JvmEventSurplus {
    private final Map<Kind, Long> bytesToDrop = new HashMap<>();
    private final Map<String, Long> thresholds = new HashMap<>();

    private JvmEventSurplus() {}

    public static JvmEventSurplus none() {
        return new JvmEventSurplus();
    }

    public static long share(long maxSize) {
        return maxSize / 5;
    }

    /** Events that are past their share are cut to three quarters of it, so that this is seldom needed. */
    public static JvmEventSurplus of(List<JvmEventSizes> chunks, long maxSize) {
        Map<Kind, Long> byKind = new HashMap<>();
        chunks.forEach(chunk -> chunk.bytes.forEach((kind, bytes) -> byKind.merge(kind, bytes, Long::sum)));
        JvmEventSurplus surplus = none();
        if (sum(byKind.values()) > share(maxSize)) {
            surplus.cutTo(share(maxSize) / 4 * 3, byKind);
        }
        return surplus;
    }

    /** Returns how much its filters have yet to leave out. */
    public long bytes() {
        return sum(bytesToDrop.values());
    }

    public boolean isAnyIn(JvmEventSizes chunk) {
        return chunk.bytes.keySet().stream().anyMatch(bytesToDrop::containsKey);
    }

    /** Returns, for each type that gives way, the nanoseconds from which all its events stay. */
    public Map<String, Long> thresholds() {
        return thresholds;
    }

    /** What a filter leaves out is no longer surplus, so copy the chunks oldest first. */
    public EventFilter filter(StoredChunk chunk, Metadata metadata) {
        if (bytesToDrop.isEmpty()) {
            return EventFilter.ALL;
        }
        JvmEventSizes.Kinds kinds = new JvmEventSizes.Kinds(chunk, metadata);
        return (type, event) -> {
            Kind kind = kinds.of(type, event);
            if (kind == null || !bytesToDrop.containsKey(kind)) {
                return true;
            }
            int size = event.eventEnd() - event.eventStart();
            bytesToDrop.computeIfPresent(kind, (same, left) -> left > size ? left - size : null);
            return false;
        };
    }

    private void cutTo(long target, Map<Kind, Long> byKind) {
        Map<String, Long> byType = new HashMap<>();
        byKind.forEach((kind, bytes) -> byType.merge(kind.type(), bytes, Long::sum));
        long most = mostForOneType(target, byType.values().stream().sorted().toList());
        for (Kind kind : byKind.keySet().stream()
                .sorted(Comparator.comparingLong(Kind::belowNanos))
                .toList()) {
            long drop = Math.min(byKind.getOrDefault(kind, 0L), byType.getOrDefault(kind.type(), 0L) - most);
            if (drop > 0) {
                bytesToDrop.put(kind, drop);
                byType.merge(kind.type(), -drop, Long::sum);
                thresholds.put(kind.type(), kind.belowNanos());
            }
        }
    }

    /** Small types keep all they have, and the others get equal parts of what is left. */
    private static long mostForOneType(long target, List<Long> ascending) {
        long left = target;
        int small = 0;
        while (small < ascending.size() - 1 && ascending.get(small) <= left / (ascending.size() - small)) {
            left -= ascending.get(small++);
        }
        return left / (ascending.size() - small);
    }

    private static long sum(Collection<Long> sizes) {
        return sizes.stream().mapToLong(Long::longValue).sum();
    }
}
