package dev.odbg.tools.analysis.statement;

import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** How long spans and traced calls took. */
public final class Timings {
    private static final int MOST_NAMES = 500;

    private record Name(String component, String template) {}

    private static final Name OTHERS = new Name("", "(all others)");

    /** Durations are counted to three digits, which keeps their number small. */
    private static final class Histogram {
        final Map<Long, Long> counts = new HashMap<>();
        long count;
        long sum;
        long slowest = -1;
        long slowestEnd;
        ProcessId slowestIn = ProcessId.UNKNOWN;

        void addAll(Histogram more, ProcessId process) {
            more.counts.forEach((duration, times) -> counts.merge(duration, times, Long::sum));
            count += more.count;
            sum += more.sum;
            if (more.slowest > slowest) {
                slowest = more.slowest;
                slowestEnd = more.slowestEnd;
                slowestIn = process;
            }
        }

        long percentile(int percent) {
            long passed = 0;
            for (Map.Entry<Long, Long> entry : new TreeMap<>(counts).entrySet()) {
                passed += entry.getValue();
                if (passed * 100 >= count * percent) {
                    return entry.getKey();
                }
            }
            return slowest;
        }
    }

    private final Map<Name, Histogram> histograms = new HashMap<>();

    public void add(StatementKey statement, long end, long duration) {
        Histogram histogram = histogramOf(new Name(statement.component(), statement.template()));
        long unit = 1;
        while (duration / unit >= 1_000) {
            unit *= 10;
        }
        histogram.counts.merge(duration / unit * unit, 1L, Long::sum);
        histogram.count++;
        histogram.sum += duration;
        if (duration > histogram.slowest) {
            histogram.slowest = duration;
            histogram.slowestEnd = end;
        }
    }

    public void addAll(Timings chunk, ProcessId process) {
        chunk.histograms.forEach((name, more) -> histogramOf(name).addAll(more, process));
    }

    /** Returns when the slowest of each name was running. */
    public List<Period> slowest() {
        return histograms.values().stream()
                .map(histogram -> new Period(histogram.slowestEnd - histogram.slowest, histogram.slowestEnd))
                .toList();
    }

    public List<Timing> byTotalTime(Map<ProcessId, List<Period>> pauses) {
        return Ranking.largest(histograms, histogram -> histogram.sum)
                .map(entry -> timing(entry.getKey(), entry.getValue(), pauses))
                .toList();
    }

    /** When there are too many names, those with the least time are counted together. */
    private Histogram histogramOf(Name name) {
        if (histograms.size() == MOST_NAMES && !histograms.containsKey(name)) {
            Histogram others = Objects.requireNonNullElseGet(histograms.remove(OTHERS), Histogram::new);
            histograms.entrySet().stream()
                    .sorted(Comparator.comparingLong(entry -> entry.getValue().sum))
                    .limit(MOST_NAMES / 2)
                    .toList()
                    .forEach(entry -> {
                        others.addAll(entry.getValue(), entry.getValue().slowestIn);
                        histograms.remove(entry.getKey());
                    });
            histograms.put(OTHERS, others);
        }
        return histograms.computeIfAbsent(name, key -> new Histogram());
    }

    private static Timing timing(Name name, Histogram histogram, Map<ProcessId, List<Period>> pauses) {
        long paused = pauses.getOrDefault(histogram.slowestIn, List.of()).stream()
                .mapToLong(pause -> pause.nanosWithin(histogram.slowestEnd - histogram.slowest, histogram.slowestEnd))
                .sum();
        return new Timing(
                name.component(),
                name.template(),
                histogram.count,
                histogram.percentile(50),
                histogram.percentile(99),
                histogram.slowest,
                paused);
    }
}
