package dev.odbg.tools.report;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.InfoMask;
import dev.odbg.events.text.Form;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    Section noisiest() {
        return new Section(
                "noisiest",
                "Noisiest statements",
                sites.largest()
                        .filter(site -> sites.of(site) > 1)
                        .map(this::row)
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

    private Section.Row row(Site site) {
        double share = (double) sites.of(site) / total;
        String silence = silence(site);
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

    /** Returns the entry, by type or by component, that takes the fewest other messages with it. */
    private String silence(Site site) {
        if (!site.byFilter()) {
            return switch (site.kind()) {
                case INFO ->
                    InfoMask.isNamedFlag(site.flags())
                            ? "clear " + InfoMask.format(site.flags()) + " in LIBOMPTARGET_INFO"
                            : "";
                case CALL -> "OFFLOAD_TRACE=0";
                default ->
                    new Form(site.kind(), site.flags(), 0).isFromLogger() ? "-" + Section.shown(site.component()) : "";
            };
        }
        return Stream.of(site.type(), site.component())
                .map(name -> new Filter.Entry(name, site.level(), true))
                .filter(Volumes::canBeTyped)
                .min(Comparator.comparingLong(entry -> sources.sum(
                        source -> source.level() >= entry.level() && entry.matches(source.component(), source.type()))))
                .map(Filter.Entry::toString)
                .orElse("");
    }

    private static boolean canBeTyped(Filter.Entry entry) {
        List<String> problems = new ArrayList<>();
        return Filter.parse(entry.toString(), problems).entries().equals(List.of(entry)) && problems.isEmpty();
    }
}
