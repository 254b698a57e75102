package dev.odbg.tools.report;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.read.Message;
import dev.odbg.tools.select.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Errors by statement, each with what led up to its first time. */
final class Errors {
    private static final int MOST_GROUPS = 2_000;
    private static final int EXPLAINED = 5;
    static final int MESSAGES_BEFORE = 3;

    /** What stays of a message. */
    record Seen(
            long time, long process, long thread, @Nullable String scope, boolean notice, String line) {
        static Seen of(Line shown, long process) {
            Message message = shown.message();
            String text = message.body() instanceof ApiCall call
                    ? call.method() + "(...)-> " + call.result() + (call.failure() == null ? "" : ": " + call.failure())
                    : shown.text();
            String line = shown.prefix().text()
                    + text.lines().filter(each -> !each.isBlank()).findFirst().orElse("");
            return new Seen(
                    message.time(),
                    process,
                    message.threadId(),
                    message.scope(),
                    message.form().kind().isNotice(),
                    BoundedText.head(line, 1_000));
        }

        /** Whether a message is earlier in this one's request, or if there is none on its thread. */
        boolean follows(Message message, long itsProcess) {
            boolean related = scope == null
                    ? message.threadId() == thread
                    : ScopePath.has(message.scope(), ScopePath.root(scope));
            return related && message.time() < time && itsProcess == process;
        }
    }

    private static final class Group {
        Seen first;
        long count;

        Group(Seen first) {
            this.first = first;
        }
    }

    private final Map<Site, Group> groups = new HashMap<>();
    private final Map<Seen, NavigableSet<Seen>> before = new HashMap<>();

    void add(Site site, Message message, Supplier<Seen> seen) {
        Group group = groups.get(site);
        add(site, group != null && group.first.time() <= message.time() ? group.first : seen.get(), 1);
    }

    void addAll(Errors chunk) {
        chunk.groups.forEach((site, group) -> add(site, group.first, group.count));
    }

    /** Returns the first time of the main errors, fatal or frequent, that still lack messages before them. */
    List<Seen> toExplain(int enough) {
        return ranked().limit(EXPLAINED)
                .map(entry -> entry.getValue().first)
                .filter(error -> before(error).size() < enough)
                .toList();
    }

    void addBefore(Seen error, Seen earlier) {
        NavigableSet<Seen> kept =
                before.computeIfAbsent(error, key -> new TreeSet<>(Comparator.comparingLong(Seen::time)));
        kept.add(earlier);
        if (kept.size() > MESSAGES_BEFORE) {
            kept.pollFirst();
        }
    }

    Section section() {
        Set<Seen> shown = new HashSet<>();
        Stream<Map.Entry<Site, Group>> explained = ranked().limit(EXPLAINED)
                .sorted(Comparator.comparingLong(entry -> entry.getValue().first.time()));
        List<Section.Row> rows = new ArrayList<>();
        for (Map.Entry<Site, Group> entry : Stream.concat(
                        explained, ranked().skip(EXPLAINED).limit(Report.MOST_ROWS))
                .toList()) {
            rows.add(row(entry.getKey(), entry.getValue(), shown));
        }
        return new Section("errors", "Errors, after what led to them", rows);
    }

    private void add(Site site, Seen seen, long count) {
        if (groups.size() == MOST_GROUPS && !groups.containsKey(site)) {
            ranked().skip(MOST_GROUPS / 2).map(Map.Entry::getKey).toList().forEach(groups::remove);
        }
        Group group = groups.computeIfAbsent(site, key -> new Group(seen));
        group.first = seen.time() < group.first.time() ? seen : group.first;
        group.count += count;
    }

    private NavigableSet<Seen> before(Seen error) {
        return before.getOrDefault(error, Collections.emptyNavigableSet());
    }

    private Stream<Map.Entry<Site, Group>> ranked() {
        return groups.entrySet().stream()
                .sorted(Comparator.comparing(
                                (Map.Entry<Site, Group> entry) -> entry.getKey().kind() != Form.Kind.FATAL)
                        .thenComparingLong(entry -> -entry.getValue().count)
                        .thenComparingLong(entry -> entry.getValue().first.time()));
    }

    private Section.Row row(Site site, Group group, Set<Seen> shown) {
        List<Seen> earlier = List.copyOf(before(group.first));
        // A notice just before an error usually states its cause, and routine lines before that would bury it.
        List<Seen> telling = earlier.stream().anyMatch(Seen::notice)
                ? earlier.stream().dropWhile(seen -> !seen.notice()).toList()
                : earlier;
        StringBuilder text = new StringBuilder();
        for (Seen seen : telling) {
            if (shown.add(seen)) {
                text.append("     ").append(Section.shown(seen.line())).append('\n');
            }
        }
        shown.add(group.first);
        text.append(String.format(Locale.ROOT, "%3dx ", group.count)).append(Section.shown(group.first.line()));
        return Section.Row.of(
                text.toString(),
                "component",
                site.component(),
                "template",
                site.template(),
                "count",
                group.count,
                "first",
                group.first.line(),
                "before",
                earlier.stream().map(Seen::line).toList());
    }
}
