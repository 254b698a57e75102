package dev.odbg.tools.report;

import dev.odbg.events.message.Notation;
import dev.odbg.tools.read.ChunkFacts;
import dev.odbg.tools.read.Message;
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
    private static final class Spread {
        final Map<Long, Long> counts = new HashMap<>();
        long count;
        long sum;
        long slowest = -1;
        long slowestEnd;
        String slowestJvm = "";

        void addAll(Spread more, String itsJvm) {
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

    private final Map<Name, Spread> spreads = new HashMap<>();

    void add(Site site, Message message) {
        Spread spread = spreadOf(new Name(site.component(), site.template()));
        long unit = 1;
        while (message.duration() / unit >= 1_000) {
            unit *= 10;
        }
        spread.counts.merge(message.duration() / unit * unit, 1L, Long::sum);
        spread.count++;
        spread.sum += message.duration();
        if (message.duration() > spread.slowest) {
            spread.slowest = message.duration();
            spread.slowestEnd = message.time();
        }
    }

    void addAll(Timings chunk, String jvm) {
        chunk.spreads.forEach((name, more) -> spreadOf(name).addAll(more, jvm));
    }

    /** Whether the slowest of any name was running between these times. */
    boolean hasSlowestIn(long from, long to) {
        return spreads.values().stream()
                .anyMatch(spread -> spread.slowestEnd >= from && spread.slowestEnd - spread.slowest <= to);
    }

    Section section(Map<String, List<ChunkFacts.Pause>> pauses) {
        return new Section(
                "timings",
                "Spans and calls, by total time",
                Section.largest(spreads, spread -> spread.sum)
                        .map(entry -> row(entry.getKey(), entry.getValue(), pauses))
                        .toList());
    }

    /** When there are too many names, those with the least time are counted together. */
    private Spread spreadOf(Name name) {
        if (spreads.size() == MOST_NAMES && !spreads.containsKey(name)) {
            Spread others = Objects.requireNonNullElseGet(spreads.remove(OTHERS), Spread::new);
            spreads.entrySet().stream()
                    .sorted(Comparator.comparingLong(entry -> entry.getValue().sum))
                    .limit(MOST_NAMES / 2)
                    .toList()
                    .forEach(entry -> {
                        others.addAll(entry.getValue(), entry.getValue().slowestJvm);
                        spreads.remove(entry.getKey());
                    });
            spreads.put(OTHERS, others);
        }
        return spreads.computeIfAbsent(name, key -> new Spread());
    }

    private static Section.Row row(Name name, Spread spread, Map<String, List<ChunkFacts.Pause>> pauses) {
        long start = spread.slowestEnd - spread.slowest;
        long paused = pauses.getOrDefault(spread.slowestJvm, List.of()).stream()
                .mapToLong(
                        pause -> Math.max(0, Math.min(pause.end(), spread.slowestEnd) - Math.max(pause.start(), start)))
                .sum();
        long median = spread.percentile(50);
        long p99 = spread.percentile(99);
        return Section.Row.of(
                Section.shown(name.component().substring(name.component().lastIndexOf('.') + 1) + " " + name.template())
                        + ": " + spread.count + "x, median " + Notation.duration(median)
                        + ", 99% " + Notation.duration(p99) + ", slowest " + Notation.duration(spread.slowest)
                        + (paused == 0 ? "" : " (" + Notation.duration(paused) + " of it in GC pauses)"),
                "component",
                name.component(),
                "name",
                name.template(),
                "count",
                spread.count,
                "medianNanos",
                median,
                "p99Nanos",
                p99,
                "slowestNanos",
                spread.slowest,
                "slowestGcNanos",
                paused);
    }
}
