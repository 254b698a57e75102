package dev.odbg.tools.report;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.llvm.Decoration;
import dev.odbg.tools.llvm.ImportedLines;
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

/** Errors or notices by statement. The main errors come with what led up to their first time. */
final class Errors {
    private static final int MOST_GROUPS = 2_000;
    private static final int EXPLAINED = 5;
    static final int MESSAGES_BEFORE = 3;

    /** A message's first line, and what relates it to other messages. */
    record Excerpt(
            long time, long process, long thread, @Nullable String scope, boolean notice, String line) {
        static Excerpt of(Line shown, long process) {
            Message message = shown.message();
            String text = message.body() instanceof ApiCall call
                    ? call.method() + "(...)-> " + call.result() + (call.failure() == null ? "" : ": " + call.failure())
                    : shown.text();
            String line = shown.prefix().text()
                    + text.lines().filter(each -> !each.isBlank()).findFirst().orElse("");
            return new Excerpt(
                    message.writtenAt(),
                    process,
                    message.threadId(),
                    message.scope(),
                    message.form().kind().isNotice(),
                    Section.abridged(process < 0 ? Decoration.plain(line) : line, 1_000));
        }

        /** Whether a message came earlier in the same outermost scope or, without a scope, on the same thread. */
        boolean follows(Message message, long itsProcess) {
            boolean related = scope == null
                    // A scope's release is the story of that scope, however long ago it ran on this thread.
                    ? message.threadId() == thread && !(message.wasHeld() && message.scope() != null)
                    : ScopePath.has(message.scope(), ScopePath.root(scope));
            return related
                    && message.writtenAt() < time
                    && !StatementKey.isOwnNote(message)
                    && itsProcess == process
                    && !ImportedLines.isDetailOfFault(message);
        }

        /** The cause of an error, such as a driver's status, usually ends its line. */
        String shown() {
            return Notation.printable(Section.abridged(line.strip(), 400));
        }
    }

    private static final class Group {
        Excerpt first;
        long count;

        Group(Excerpt first) {
            this.first = first;
        }
    }

    private final Map<StatementKey, Group> groups = new HashMap<>();
    private final Map<Excerpt, NavigableSet<Excerpt>> before = new HashMap<>();

    void add(StatementKey statement, Message message, Supplier<Excerpt> excerpt) {
        Group group = groups.get(statement);
        add(statement, group != null && group.first.time() <= message.writtenAt() ? group.first : excerpt.get(), 1);
    }

    void addAll(Errors chunk) {
        chunk.groups.forEach((statement, group) -> add(statement, group.first, group.count));
    }

    /** Returns the first occurrences of the top errors for which too few earlier messages are known. */
    List<Excerpt> toExplain(int enough) {
        return ranked().limit(EXPLAINED)
                .map(entry -> entry.getValue().first)
                .filter(error -> before(error).size() < enough)
                .toList();
    }

    void addBefore(Excerpt error, Excerpt earlier) {
        NavigableSet<Excerpt> kept =
                before.computeIfAbsent(error, key -> new TreeSet<>(Comparator.comparingLong(Excerpt::time)));
        kept.add(earlier);
        if (kept.size() > MESSAGES_BEFORE) {
            kept.pollFirst();
        }
    }

    /** Returns those that are not among the lines already shown. */
    Section asNotices(Set<Excerpt> shown) {
        List<Section.Row> rows = ranked().filter(entry -> !shown.contains(entry.getValue().first))
                .limit(Report.MOST_ROWS)
                .map(entry -> row(entry.getKey(), entry.getValue(), new HashSet<>()))
                .toList();
        return new Section("notices", "Warnings and notices", rows);
    }

    /** Adds the lines that it shows to the set. */
    Section section(Set<Excerpt> shown) {
        Stream<Map.Entry<StatementKey, Group>> explained = ranked().limit(EXPLAINED)
                .sorted(Comparator.comparingLong(entry -> entry.getValue().first.time()));
        List<Section.Row> rows = new ArrayList<>();
        for (Map.Entry<StatementKey, Group> entry : Stream.concat(
                        explained, ranked().skip(EXPLAINED).limit(Report.MOST_ROWS))
                .toList()) {
            rows.add(row(entry.getKey(), entry.getValue(), shown));
        }
        return new Section("errors", "Errors, after what led to them", rows);
    }

    private void add(StatementKey statement, Excerpt excerpt, long count) {
        if (groups.size() == MOST_GROUPS && !groups.containsKey(statement)) {
            ranked().skip(MOST_GROUPS / 2).map(Map.Entry::getKey).toList().forEach(groups::remove);
        }
        Group group = groups.computeIfAbsent(statement, key -> new Group(excerpt));
        group.first = excerpt.time() < group.first.time() ? excerpt : group.first;
        group.count += count;
    }

    private NavigableSet<Excerpt> before(Excerpt error) {
        return before.getOrDefault(error, Collections.emptyNavigableSet());
    }

    private Stream<Map.Entry<StatementKey, Group>> ranked() {
        return groups.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<StatementKey, Group> entry) ->
                                entry.getKey().kind() != Form.Kind.FATAL)
                        .thenComparingLong(entry -> -entry.getValue().count)
                        .thenComparingLong(entry -> entry.getValue().first.time()));
    }

    private Section.Row row(StatementKey statement, Group group, Set<Excerpt> shown) {
        List<Excerpt> earlier = List.copyOf(before(group.first));
        // A notice just before an error usually states its cause, and routine lines before that would bury it.
        List<Excerpt> relevant = earlier.stream().anyMatch(Excerpt::notice)
                ? earlier.stream().dropWhile(excerpt -> !excerpt.notice()).toList()
                : earlier;
        StringBuilder text = new StringBuilder();
        for (Excerpt excerpt : relevant) {
            if (shown.add(excerpt)) {
                text.append("     ")
                        .append(excerpt.notice() ? excerpt.shown() : Section.shown(excerpt.line()))
                        .append('\n');
            }
        }
        shown.add(group.first);
        text.append(String.format(Locale.ROOT, "%3dx ", group.count)).append(group.first.shown());
        return new Section.Row(text.toString())
                .with("component", statement.component())
                .with("template", statement.template())
                .with("count", group.count)
                .with("first", group.first.line())
                .with("before", earlier.stream().map(Excerpt::line).toList());
    }
}
