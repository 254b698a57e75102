package dev.odbg.tools.page;

/** A number of messages for each kind. */
@SuppressWarnings("EnumOrdinal") // Every message is counted here, which a map would slow down.
final class KindCounts {
    private final long[] counts = new long[Kind.values().length];

    void add(Kind kind, long count) {
        counts[kind.ordinal()] += count;
    }

    void addAll(KindCounts other) {
        for (Kind kind : Kind.values()) {
            add(kind, other.of(kind));
        }
    }

    long of(Kind kind) {
        return counts[kind.ordinal()];
    }
}
