package dev.odbg.tools.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The most wanted rows, within a number and a weight. All chunks share it, so its memory does not grow with the cores. */
final class KeptRows {
    /** A browser opens and searches this many without a wait. */
    static final int MOST = 200_000;

    private final List<Row> rows = new ArrayList<>();
    private long mostWeight = Math.min(72 << 20, Runtime.getRuntime().maxMemory() / 4);
    private long weight;

    /** The most wanted of the rows that were dropped. */
    private volatile @Nullable Row dropped;

    /** Lets a caller spare itself the making of a row. */
    boolean wants(Kind kind, int turn, long time, long place) {
        Row limit = dropped;
        return limit == null || limit.compareTo(kind, turn, time, place) < 0;
    }

    /** {@code addedWeight} includes that of the values which the row is the first to have. */
    synchronized void add(Row row, long addedWeight) {
        if (wants(row.kind(), row.turn(), row.time(), row.place())) {
            rows.add(row);
            weight += addedWeight;
            if (rows.size() > MOST + MOST / 2 || weight > mostWeight + mostWeight / 8) {
                trim();
            }
        }
    }

    synchronized void remove(Predicate<Row> which) {
        rows.removeIf(which);
    }

    /** Keeps only this share of the present weight. */
    synchronized void shrink(double share) {
        mostWeight = (long) (weight * share);
        trim();
    }

    synchronized List<Row> inTimeOrder() {
        if (rows.size() > MOST || weight > mostWeight) {
            trim();
        }
        rows.sort(Row.BY_TIME);
        return List.copyOf(rows);
    }

    private void trim() {
        rows.sort(Row.MOST_WANTED_FIRST);
        Object walk = new Object();
        weight = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            long more = row.weight();
            for (Row.Shared value : row.shared()) {
                more += value.isNewTo(walk) ? value.weight() : 0;
            }
            if (i == MOST || weight + more > mostWeight) {
                dropped = row;
                rows.subList(i, rows.size()).clear();
                return;
            }
            weight += more;
        }
    }
}
