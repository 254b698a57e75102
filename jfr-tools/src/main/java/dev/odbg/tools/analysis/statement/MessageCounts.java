package dev.odbg.tools.analysis.statement;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** How many messages there are, and which statements wrote the most. */
public final class MessageCounts {
    private record Source(String component, String type, int level) {}

    private static final int MOST_PENDING = 10_000;

    /** One look-up a message, where the two counts below would take two. */
    private final Map<StatementKey, long[]> pending = new HashMap<>();

    private final Counts<StatementKey> statements = new Counts<>();
    private final Counts<Source> sources = new Counts<>();
    private long total;

    public void add(StatementKey statement) {
        if (pending.size() == MOST_PENDING) {
            countPending();
        }
        pending.computeIfAbsent(statement, key -> new long[1])[0]++;
    }

    public void addAll(MessageCounts part) {
        part.countPending();
        total += part.total;
        statements.addAll(part.statements);
        sources.addAll(part.sources);
    }

    /** {@code inForce} is all that the program and the recordings asked for. */
    public Volume volume(Selection inForce) {
        countPending();
        return new Volume(
                total,
                breakdown(Source::component),
                breakdown(Source::type),
                breakdown(source -> "" + source.level()),
                statements
                        .largest()
                        .filter(statement -> statements.of(statement) > 1 && !statement.isOwnNote())
                        .map(statement -> new Volume.Noisy(
                                statement,
                                statements.of(statement),
                                (double) statements.of(statement) / total,
                                SilenceHint.of(statement, inForce, this::removedBy)))
                        .toList());
    }

    private void countPending() {
        pending.forEach((statement, count) -> {
            total += count[0];
            statements.add(statement, count[0]);
            sources.add(new Source(statement.component(), statement.type(), statement.level()), count[0]);
        });
        pending.clear();
    }

    private Map<String, Long> breakdown(Function<Source, String> group) {
        Counts<String> counts = sources.by(group);
        Map<String, Long> largest = new LinkedHashMap<>();
        counts.largest().forEach(name -> largest.put(name, counts.of(name)));
        return largest;
    }

    private long removedBy(Filter.Entry entry) {
        return sources.sum(
                source -> source.level() >= entry.level() && entry.matches(source.component(), source.type()));
    }
}
