package dev.odbg.tools.page;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A message as the page carries it.
 *
 * @param time when it was written, in nanoseconds since the epoch
 * @param nanos its duration, or -1
 * @param shared one for each of the {@link Rows#COLUMNS}
 * @param json its text, and from {@code textLength} on its arguments
 */
@SuppressWarnings("ArrayRecordComponent") // Rows are never compared for equality, and there are many.
record Row(Kind kind, int turn, long time, long place, long nanos, Shared[] shared, byte[] json, int textLength) {
    /** About what a row takes of the heap, apart from its JSON and what it shares. */
    private static final int OVERHEAD = 120;

    static final Comparator<Row> BY_TIME = (one, other) ->
            one.time != other.time ? Long.compare(one.time, other.time) : Long.compare(one.place, other.place);

    static final Comparator<Row> MOST_WANTED_FIRST =
            (one, other) -> other.compareTo(one.kind, one.turn, one.time, one.place);

    /** A value that many rows have, such as a thread. Rows have the same one by identity. */
    static final class Shared {
        final byte[] json;

        /** The value if it is a string, and else empty. */
        final String text;

        /** Its place among its column's values, while that is written. */
        int index;

        private @Nullable Object lastWalk;

        Shared(byte[] json, String text) {
            this.json = json;
            this.text = text;
        }

        int weight() {
            return OVERHEAD + json.length + text.length();
        }

        /** Whether this walk over the rows has not met it before. A set would cost a million lookups a walk. */
        @SuppressWarnings("ReferenceEquality")
        boolean isNewTo(Object walk) {
            boolean isNew = lastWalk != walk;
            lastWalk = walk;
            return isNew;
        }
    }

    String scope() {
        return shared[Rows.COLUMNS.indexOf("scope")].text;
    }

    int weight() {
        return OVERHEAD + json.length;
    }

    /**
     * Returns a number below 0 if such a message is wanted more than this one. Failures take turns, so that a storm of
     * one error cannot crowd out the others. Then the newest win, and {@code place} in the input settles a tie.
     */
    int compareTo(Kind itsKind, int itsTurn, long itsTime, long itsPlace) {
        if (itsKind.rank != kind.rank) {
            return itsKind.rank - kind.rank;
        }
        if (itsTurn != turn) {
            return itsTurn - turn;
        }
        return itsTime != time ? Long.compare(time, itsTime) : Long.compare(place, itsPlace);
    }
}
