package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.decode.ChunkFacts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** How long spans and traced calls took. */
final class Timings {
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
        String slowestJvm = "";

        void addAll(Histogram more, String itsJvm) {
            more.counts.forEach((duration, times) -> counts.merge(duration, times, Long::sum));
            count += more.count;
            sum += more.sum;
            if (more.slowest > slowest) {
                slowest = more.slowest;
                slowestEnd = more.slowestEnd;
                slowestJvm = itsJvm;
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

    void add(StatementKey statement, long end, long duration) {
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

    void addAll(Timings chunk, String jvm) {
        chunk.histograms.forEach((name, more) -> histogramOf(name).addAll(more, jvm));
    }

    /** Whether the slowest of any name was running between these times. */
    boolean hasSlowestIn(long from, long to) {
        return histograms.values().stream()
                .anyMatch(histogram -> histogram.slowestEnd >= from && histogram.slowestEnd - histogram.slowest <= to);
    }

    Section section(Map<String, List<ChunkFacts.Pause>> pauses) {
        return new Section(
                "timings",
                "Spans and calls, by total time",
                Section.largest(histograms, histogram -> histogram.sum)
                        .map(entry -> row(entry.getKey(), entry.getValue(), pauses))
                        .toList());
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
                        others.addAll(entry.getValue(), entry.getValue().slowestJvm);
                        histograms.remove(entry.getKey());
                    });
            histograms.put(OTHERS, others);
        }
        return histograms.computeIfAbsent(name, key -> new Histogram());
    }

    private static Section.Row row(Name name, Histogram histogram, Map<String, List<ChunkFacts.Pause>> pauses) {
        long start = histogram.slowestEnd - histogram.slowest;
        long paused = pauses.getOrDefault(histogram.slowestJvm, List.of()).stream()
                .mapToLong(pause ->
                        Math.max(0, Math.min(pause.end(), histogram.slowestEnd) - Math.max(pause.start(), start)))
                .sum();
        long median = histogram.percentile(50);
        long p99 = histogram.percentile(99);
        String component = name.component().substring(name.component().lastIndexOf('.') + 1);
        String text = Section.shown(component + " " + name.template())
                + ": " + histogram.count + "x, median " + Notation.duration(median)
                + ", 99% " + Notation.duration(p99) + ", slowest " + Notation.duration(histogram.slowest)
                + (paused == 0 ? "" : " (" + Notation.duration(paused) + " of it in GC pauses)");
        return new Section.Row(text)
                .with("component", name.component())
                .with("name", name.template())
                .with("count", histogram.count)
                .with("medianNanos", median)
                .with("p99Nanos", p99)
                .with("slowestNanos", histogram.slowest)
                .with("slowestGcNanos", paused);
    }
}
