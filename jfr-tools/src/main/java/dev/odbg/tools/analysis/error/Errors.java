package dev.odbg.tools.analysis.error;

import dev.odbg.events.message.Form;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.analysis.statement.StatementKey;
import dev.odbg.tools.decode.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Counts errors or notices by statement, exception and root cause. When there are too many, it forgets the rarest. */
public final class Errors {
    private static final int MOST_GROUPS = 2_000;

    /** So many of the rare groups stay all the same: the newest, which have had no time to repeat. */
    private static final int NEWEST_KEPT = 250;

    /** A group while its part is read. Only its first message becomes text, and only when the part has ended. */
    private static final class Repeats {
        Message first;
        long last;
        long count;

        Repeats(Message first) {
            this.first = first;
        }
    }

    private final Map<ErrorKey, Repeats> ofPart = new HashMap<>();
    private final Map<ErrorKey, ErrorGroup> groups = new HashMap<>();

    /** Counts a message of one part, and returns its group's key. */
    public ErrorKey add(StatementKey statement, Message message) {
        ErrorKey key = ErrorKey.of(statement, Thrown.in(message));
        if (ofPart.size() == MOST_GROUPS && !ofPart.containsKey(key)) {
            forgetRarest(ofPart, repeats -> repeats.count, repeats -> repeats.first.writtenAt());
        }
        Repeats repeats = ofPart.computeIfAbsent(key, added -> new Repeats(message));
        repeats.first = message.writtenAt() < repeats.first.writtenAt() ? message : repeats.first;
        repeats.last = Math.max(repeats.last, message.writtenAt());
        repeats.count++;
        return key;
    }

    public void addAll(Errors part, Origin origin) {
        part.ofPart.forEach((key, repeats) -> groups.merge(
                key,
                new ErrorGroup(
                        key,
                        repeats.count,
                        Excerpt.of(repeats.first, origin),
                        Thrown.in(repeats.first),
                        repeats.last,
                        List.of()),
                ErrorGroup::and));
        if (groups.size() > MOST_GROUPS) {
            forgetRarest(groups, ErrorGroup::count, group -> group.first().time());
        }
    }

    /** Returns the fatal first, and then the most frequent of each family in turn. */
    public List<ErrorGroup> ranked() {
        return ranked(groups, ErrorGroup::count, group -> group.first().time()).stream()
                .limit(Ranking.MOST)
                .map(Map.Entry::getValue)
                .toList();
    }

    private static <T> void forgetRarest(Map<ErrorKey, T> all, ToLongFunction<T> count, ToLongFunction<T> first) {
        ranked(all, count, first).stream()
                .skip(MOST_GROUPS / 2)
                .sorted(Comparator.comparingLong(entry -> -first.applyAsLong(entry.getValue())))
                .skip(NEWEST_KEPT)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(all::remove);
    }

    private static <T> List<Map.Entry<ErrorKey, T>> ranked(
            Map<ErrorKey, T> all, ToLongFunction<T> count, ToLongFunction<T> first) {
        return Ranking.inTurns(
                all.entrySet().stream()
                        .sorted(Comparator.comparing((Map.Entry<ErrorKey, T> entry) ->
                                        entry.getKey().statement().kind() != Form.Kind.FATAL)
                                .thenComparingLong(entry -> -count.applyAsLong(entry.getValue()))
                                .thenComparingLong(entry -> first.applyAsLong(entry.getValue())))
                        .toList(),
                entry -> entry.getKey().family());
    }
}
