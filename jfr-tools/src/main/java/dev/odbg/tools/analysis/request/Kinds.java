package dev.odbg.tools.analysis.request;

import static java.util.Objects.requireNonNull;

import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.decode.EndedScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sorts requests by their cause: the error, or else the wait that took most of their time, or else the label. */
final class Kinds {
    /** A wait is a request's cause if it took one part in this many of its time. */
    private static final int SHARE = 3;

    /** Requests with one cause. The kinds are numbered in the order of their rank. */
    record Kind(int number, List<Trouble> members) {}

    private Kinds() {}

    /** Returns the kinds with the most requests first. Each keeps the order of its members. */
    static List<Kind> of(List<Trouble> troubles, EventSource source) throws InterruptedException {
        Map<Trouble, Map<String, Long>> waited = waits(troubles, source);
        Map<Object, List<Trouble>> byCause = new LinkedHashMap<>();
        for (Trouble trouble : troubles) {
            Object cause = waited.getOrDefault(trouble, Map.of()).entrySet().stream()
                    .filter(wait -> wait.getValue() * SHARE >= trouble.marked().nanos())
                    .max(Map.Entry.comparingByValue())
                    .<Object>map(wait -> List.of(wait.getKey(), trouble.failed()))
                    .orElseGet(trouble::kind);
            byCause.computeIfAbsent(cause, key -> new ArrayList<>()).add(trouble);
        }
        List<List<Trouble>> bySize = byCause.values().stream()
                .sorted(Comparator.comparingInt(members -> -members.size()))
                .toList();
        // Many kinds of slowness must not bury the one failure, nor the other way round.
        List<List<Trouble>> ranked = Ranking.inTurns(
                bySize.stream()
                        .sorted(Comparator.comparing(members -> !members.get(0).failed()))
                        .toList(),
                members -> members.get(0).failed());
        return IntStream.range(0, ranked.size())
                .mapToObj(i -> new Kind(i, ranked.get(i)))
                .toList();
    }

    /** Sums by cause the waits of each request without an error, on the threads that both opened and closed a scope. */
    private static Map<Trouble, Map<String, Long>> waits(List<Trouble> troubles, EventSource source)
            throws InterruptedException {
        ThreadPeriods<Trouble> schedule = new ThreadPeriods<>();
        for (Trouble trouble : troubles) {
            for (Mark mark : trouble.error() == null ? trouble.scopes() : List.<Mark>of()) {
                EndedScope scope = requireNonNull(mark.scope());
                if (scope.path().equals(trouble.id)
                        && scope.openedBy() == scope.closedBy().id()) {
                    schedule.add(mark.process(), scope.openedBy(), mark.period(), trouble);
                }
            }
        }
        Map<Trouble, Map<String, Long>> waited = new HashMap<>();
        source.readWaits(
                schedule.periods(),
                (process, wait) -> schedule.forOwners(
                        process,
                        wait,
                        trouble -> waited.computeIfAbsent(trouble, key -> new HashMap<>())
                                .merge(wait.cause(), wait.nanos(), Long::sum)));
        return waited;
    }
}
