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
final class Volumes {
    private record Source(String component, String type, int level) {}

    private final Counts<Site> sites = new Counts<>();
    private final Counts<Source> sources = new Counts<>();
    private long total;

    void add(Site site) {
        total++;
        sites.add(site, 1);
        sources.add(new Source(site.component(), site.type(), site.level()), 1);
    }

    void addAll(Volumes chunk) {
        total += chunk.total;
        sites.addAll(chunk.sites);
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
                sites.largest()
                        .filter(site -> sites.of(site) > 1)
                        .map(site -> row(site, inForce))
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
        return Section.Row.of(
                "by " + by + ": " + text + (largest.size() > 6 ? ", ..." : ""), "by", by, "counts", largest);
    }

    private Section.Row row(Site site, Selection inForce) {
        double share = (double) sites.of(site) / total;
        String silence = Silence.of(site, inForce, this::takenAlong);
        return Section.Row.of(
                String.format(
                        Locale.ROOT,
                        "%3.0f%% %s: %s%s",
                        share * 100,
                        Section.shown(site.component()),
                        Section.shown(site.template()),
                        silence.isEmpty() ? "" : "  [silence: " + silence + "]"),
                "component",
                site.component(),
                "type",
                site.type(),
                "level",
                site.level(),
                "template",
                site.template(),
                "count",
                sites.of(site),
                "share",
                share,
                "silence",
                silence);
    }

    private long takenAlong(Filter.Entry entry) {
        return sources.sum(
                source -> source.level() >= entry.level() && entry.matches(source.component(), source.type()));
    }
}
