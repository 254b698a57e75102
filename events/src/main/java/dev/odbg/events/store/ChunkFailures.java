package dev.odbg.events.store;

import dev.odbg.events.chunk.Constants;
import dev.odbg.events.chunk.PrunedCopy;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.store.Clue.Role;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The failures in one chunk. All methods throw {@link IllegalArgumentException} if it is damaged. */
public final class ChunkFailures {
    /** Of one kind, a chunk keeps its first failure and this many of the newest, so that a storm stays cheap. */
    private static final int MOST_REPEATS = 1000;

    /** How many ordinary messages a request keeps, and how many waits and pauses a slow scope. */
    private static final int MOST_AROUND = 500;

    private final Constants constants;
    private final Clues clues;
    private final List<Clue> context = new ArrayList<>();
    private final Map<Long, NavigableMap<Long, Clue>> names = new HashMap<>();
    private final Map<Long, NavigableMap<Long, Clue>> waits = new HashMap<>();
    private final List<Clue> pauses = new ArrayList<>();
    private final Map<Long, Failure> firstByKind = new HashMap<>();
    private final Map<Long, Deque<Failure>> repeatsByKind = new HashMap<>();
    private final Map<Long, Failure.Id> firstByThread = new HashMap<>();

    public ChunkFailures(StoredChunk chunk) {
        constants = new Constants(chunk);
        clues = new Clues(chunk, constants);
        List<Clue> story = new ArrayList<>();
        clues.read(false, clue -> {
            switch (clue.role()) {
                case CONTEXT -> context.add(clue);
                case PAUSE -> pauses.add(clue);
                case THREAD_NAME -> ofThread(names, clue).put(clue.end(), clue);
                case WAIT -> ofThread(waits, clue).put(clue.end(), clue);
                default -> story.add(clue);
            }
        });
        story.sort(Comparator.comparingLong(Clue::end));
        group(story);
    }

    public List<Failure> all() {
        return Stream.concat(
                        firstByKind.values().stream(),
                        repeatsByKind.values().stream().flatMap(Deque::stream))
                .toList();
    }

    /** Returns each thread's first failure, whose release may have begun in the chunk before. */
    public Map<Long, Failure.Id> firstByThread() {
        return firstByThread;
    }

    /** Appends a chunk that has only these failures, and what explains them. The {@code first} of a file declares more. */
    public void write(List<Failure> failures, boolean first, RandomAccessFile out) throws IOException {
        Set<Clue> kept = new HashSet<>();
        failures.forEach(failure -> kept.addAll(failure.events));
        kept.addAll(messagesOfRequests(kept));
        for (Clue clue : List.copyOf(kept)) {
            if (clue.role() == Role.SLOW_SCOPE) {
                Stream.concat(
                                ofThread(waits, clue).subMap(clue.start(), true, clue.end(), true).values().stream(),
                                pauses.stream()
                                        .filter(pause -> pause.end() >= clue.start() && pause.start() <= clue.end()))
                        .sorted(Comparator.comparingLong(wait -> wait.start() - wait.end()))
                        .limit(MOST_AROUND)
                        .forEach(kept::add);
            }
            Map.Entry<Long, Clue> name = ofThread(names, clue).floorEntry(clue.end());
            if (name != null) {
                kept.add(name.getValue());
            }
        }
        kept.addAll(context);
        PrunedCopy.write(
                constants, kept.stream().mapToInt(Clue::offset).sorted().toArray(), first, out);
    }

    /** What was released belongs to the next error or scope on its thread, and a scope to the errors of its request. */
    private void group(List<Clue> inOrder) {
        Map<Long, List<Clue>> released = new HashMap<>();
        Map<Long, Long> lastErrors = new HashMap<>();
        inOrder.stream()
                .filter(clue -> clue.role() == Role.ERROR && clue.request() != 0)
                .forEach(error -> lastErrors.put(error.request(), error.end()));
        Map<Long, NavigableMap<Long, List<Clue>>> scopesOfErrors = new HashMap<>();
        for (Clue clue : inOrder) {
            List<Clue> events = released.computeIfAbsent(clue.thread(), thread -> new ArrayList<>());
            events.add(clue);
            if (clue.role() == Role.RELEASED || clue.role() == Role.NOTE) {
                continue;
            }
            released.remove(clue.thread());
            if (clue.role() != Role.ERROR && lastErrors.getOrDefault(clue.request(), Long.MIN_VALUE) >= clue.start()) {
                scopesOfErrors
                        .computeIfAbsent(clue.request(), request -> new TreeMap<>())
                        .computeIfAbsent(clue.end(), end -> new ArrayList<>())
                        .addAll(events);
            } else {
                firstByThread.putIfAbsent(
                        clue.thread(), add(kindOf(clue, events), events).id());
            }
        }
        for (Failure failure : all()) {
            NavigableMap<Long, List<Clue>> scopes = scopesOfErrors.get(failure.last.request());
            if (scopes != null && failure.last.role() == Role.ERROR) {
                addScopes(failure, scopes);
            }
        }
        for (List<Clue> events : released.values()) {
            if (events.stream().anyMatch(clue -> clue.role() == Role.RELEASED)) {
                add(events.size() > 2 * MOST_AROUND ? Failure.DUMPED : Failure.WITHOUT_CAUSE, events);
            }
        }
    }

    /** Adds the scopes that were open at an error, and the one that had closed before it. */
    private static void addScopes(Failure error, NavigableMap<Long, List<Clue>> byEnd) {
        long time = error.last.end();
        Map.Entry<Long, List<Clue>> before = byEnd.lowerEntry(time);
        byEnd.tailMap(before == null ? time : before.getKey()).values().stream()
                .limit(MOST_AROUND)
                .filter(events -> events.get(events.size() - 1).start() <= time)
                .forEach(error.events::addAll);
    }

    /** A scope's id is new each time, so scopes are told apart by the last message that they released. */
    private static long kindOf(Clue cause, List<Clue> events) {
        if (cause.role() == Role.ERROR) {
            return cause.statement();
        }
        long last = events.size() > 1 ? events.get(events.size() - 2).statement() : 0;
        return last * 4 + (cause.role() == Role.SLOW_SCOPE ? 2 : 4);
    }

    private Failure add(long kind, List<Clue> events) {
        Failure failure = new Failure(kind, events.get(events.size() - 1));
        failure.events.addAll(events);
        if (firstByKind.putIfAbsent(kind, failure) != null) {
            addNewest(repeatsByKind, kind, failure, MOST_REPEATS);
        }
        return failure;
    }

    /** Returns what these events' requests wrote without holding it. */
    private List<Clue> messagesOfRequests(Set<Clue> events) {
        Map<Long, Long> ends = new HashMap<>();
        events.stream()
                .filter(clue -> clue.request() != 0 && clue.role() != Role.RELEASED && clue.role() != Role.NOTE)
                .forEach(cause -> ends.merge(cause.request(), cause.end(), Math::max));
        Map<Long, Deque<Clue>> messages = new HashMap<>();
        if (!ends.isEmpty()) {
            clues.read(true, message -> {
                if (message.start() <= ends.getOrDefault(message.request(), Long.MIN_VALUE)) {
                    addNewest(messages, message.request(), message, MOST_AROUND);
                }
            });
        }
        return messages.values().stream().flatMap(Deque::stream).toList();
    }

    private static <T> void addNewest(Map<Long, Deque<T>> queues, long key, T value, int most) {
        Deque<T> queue = queues.computeIfAbsent(key, added -> new ArrayDeque<>(2));
        queue.add(value);
        if (queue.size() > most) {
            queue.remove();
        }
    }

    private static NavigableMap<Long, Clue> ofThread(Map<Long, NavigableMap<Long, Clue>> byThread, Clue clue) {
        return byThread.computeIfAbsent(clue.thread(), thread -> new TreeMap<>());
    }
}
