package dev.odbg.tools.analysis.offload;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One device's mapped bytes over time, in bounded memory: each stretch of changes keeps its lowest and its highest. */
final class MappedHistory {
    private static final int MOST_STRETCHES = 1_000;

    private record Stretch(OffloadFindings.Point lowest, OffloadFindings.Point highest) {
        Stretch and(Stretch next) {
            return new Stretch(
                    next.lowest.bytes() < lowest.bytes() ? next.lowest : lowest,
                    next.highest.bytes() > highest.bytes() ? next.highest : highest);
        }
    }

    private final List<Stretch> stretches = new ArrayList<>();
    private long changesEach = 1;
    private long changes;
    private OffloadFindings.@Nullable Point last;

    void add(OffloadFindings.Point point) {
        last = point;
        Stretch single = new Stretch(point, point);
        if (changes == changesEach * MOST_STRETCHES) {
            for (int i = 0; i < MOST_STRETCHES / 2; i++) {
                stretches.set(i, stretches.get(2 * i).and(stretches.get(2 * i + 1)));
            }
            stretches.subList(MOST_STRETCHES / 2, MOST_STRETCHES).clear();
            changesEach *= 2;
        }
        stretches.add(
                changes++ % changesEach == 0
                        ? single
                        : stretches.remove(stretches.size() - 1).and(single));
    }

    boolean isEmpty() {
        return changes == 0;
    }

    List<OffloadFindings.Point> points() {
        return Stream.concat(
                        stretches.stream().flatMap(stretch -> Stream.of(stretch.lowest(), stretch.highest())),
                        Stream.ofNullable(last))
                .distinct()
                .sorted(Comparator.comparingLong(OffloadFindings.Point::step))
                .toList();
    }
}
