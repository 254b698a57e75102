package dev.odbg.tools.report;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** How many messages there are, and which statements wrote the most. */
final class MessageCounts {
    private record Source(String component, String type, int level) {}

    private final Counts<StatementKey> statements = new Counts<>();
    private final Counts<Source> sources = new Counts<>();
    private long total;

    void add(StatementKey statement) {
        total++;
        statements.add(statement, 1);
        sources.add(new Source(statement.component(), statement.type(), statement.level()), 1);
    }

    void addAll(MessageCounts chunk) {
        total += chunk.total;
        statements.addAll(chunk.statements);
        sources.addAll(chunk.sources);
    }

    long total() {
        return total;
    }

    Section messages() {
        return new Section(
                "messages",
                "Messages",
                total == 0
                        ? List.of()
                        : List.of(
                                breakdown("component", Source::component),
                                breakdown("type", Source::type),
                                breakdown("level", source -> "" + source.level())));
    }

    Section noisiest(Selection inForce) {
        return new Section(
                "noisiest",
                "Noisiest statements",
                statements
                        .largest()
                        .filter(statement -> statements.of(statement) > 1 && !statement.isOwnNote())
                        .map(statement -> row(statement, inForce))
                        .toList());
    }

    private Section.Row breakdown(String by, Function<Source, String> group) {
        Counts<String> counts = sources.by(group);
        Map<String, Long> largest = new LinkedHashMap<>();
        counts.largest().forEach(name -> largest.put(name, counts.of(name)));
        String text = largest.entrySet().stream()
                .limit(6)
                .map(entry -> Section.shown(entry.getKey()) + " (" + entry.getValue() + ")")
                .collect(Collectors.joining(", "));
        return new Section.Row("by " + by + ": " + text + (largest.size() > 6 ? ", ..." : ""))
                .with("by", by)
                .with("counts", largest);
    }

    private Section.Row row(StatementKey statement, Selection inForce) {
        double share = (double) statements.of(statement) / total;
        String silence = SilenceHint.of(statement, inForce, this::removedBy);
        String text = String.format(
                Locale.ROOT,
                "%3.0f%% %s: %s%s",
                share * 100,
                Section.shown(statement.component()),
                Section.shown(statement.template()),
                silence.isEmpty() ? "" : "  [silence: " + silence + "]");
        return new Section.Row(text)
                .with("component", statement.component())
                .with("type", statement.type())
                .with("level", statement.level())
                .with("template", statement.template())
                .with("count", statements.of(statement))
                .with("held", statement.held())
                .with("share", share)
                .with("silence", silence);
    }

    private long removedBy(Filter.Entry entry) {
        return sources.sum(
                source -> source.level() >= entry.level() && entry.matches(source.component(), source.type()));
    }
}
