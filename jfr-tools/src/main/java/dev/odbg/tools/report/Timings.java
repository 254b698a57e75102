package dev.odbg.tools.report;

import dev.odbg.events.text.Notation;
import dev.odbg.tools.read.ChunkFacts;
import dev.odbg.tools.read.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How long spans and traced calls took. */
final class Timings {
    private static final int MOST_NAMES = 500;

    private record Name(String component, String template) {}

    /** Durations are counted to three digits, which keeps their number small. */
    private static final class Spread {
        final Map<Long, Long> counts = new HashMap<>();
        long count;
        long sum;
        long slowest = -1;
        long slowestEnd;
        String slowestJvm = "";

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
        chunk.spreads.forEach((name, more) -> {
            Spread spread = spreadOf(name);
            more.counts.forEach((duration, count) -> spread.counts.merge(duration, count, Long::sum));
            spread.count += more.count;
            spread.sum += more.sum;
            if (more.slowest > spread.slowest) {
                spread.slowest = more.slowest;
                spread.slowestEnd = more.slowestEnd;
                spread.slowestJvm = jvm;
            }
        });
    }

    Section section(Map<String, List<ChunkFacts.Pause>> pauses) {
        return new Section(
                "timings",
                "Spans and calls, by total time",
                Section.largest(spreads, spread -> spread.sum)
                        .map(entry -> row(entry.getKey(), entry.getValue(), pauses))
                        .toList());
    }

    private Spread spreadOf(Name name) {
        boolean fits = spreads.size() < MOST_NAMES || spreads.containsKey(name);
        return spreads.computeIfAbsent(fits ? name : new Name("", "(all others)"), key -> new Spread());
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
                Section.shown(name.template()) + ": " + spread.count + "x, median " + Notation.duration(median)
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
