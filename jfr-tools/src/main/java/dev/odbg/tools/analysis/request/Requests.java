package dev.odbg.tools.analysis.request;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.source.Part;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Chooses the requests to explain, some of every kind, and gathers their stories. */
public final class Requests {
    private final RequestMarks marks;
    private final List<Trouble> troubles;
    private final List<Kinds.Kind> kinds;
    private final Map<Story, Kinds.Kind> stories = new LinkedHashMap<>();
    private final Map<String, List<Story>> byId = new LinkedHashMap<>();

    public Requests(RequestMarks marks, EventSource source, int mostExplained) throws InterruptedException {
        this.marks = marks;
        this.troubles = marks.troubles();
        this.kinds = Kinds.of(troubles, source);
        List<Map.Entry<Trouble, Kinds.Kind>> all = kinds.stream()
                .flatMap(kind -> kind.members().stream().map(trouble -> Map.entry(trouble, kind)))
                .toList();
        Ranking.inTurns(all, member -> member.getValue().number()).stream()
                .limit(mostExplained)
                .forEach(member -> {
                    Story story = new Story(member.getKey());
                    stories.put(story, member.getValue());
                    byId.computeIfAbsent(story.trouble.id, id -> new ArrayList<>())
                            .add(story);
                });
    }

    public Set<String> ids() {
        return byId.keySet();
    }

    /** Returns when these processes may have written the messages of the chosen requests. */
    public List<Period> periods(Set<ProcessId> processes) {
        return stories.keySet().stream()
                .flatMap(story -> processes.stream().map(story.trouble::reach).reduce(Period::union).stream())
                .toList();
    }

    /** Returns the time before which the id of this error was another request's, or 0. */
    public long startOf(Excerpt error) {
        return troubles.stream()
                .filter(trouble ->
                        trouble.id.equals(error.request()) && trouble.marked().has(error.recordedAt()))
                .mapToLong(trouble -> trouble.reach(error.process()).from())
                .max()
                .orElse(0);
    }

    public Part part(Origin origin) {
        Map<Story, Story.OfPart> found = new HashMap<>();
        Consumer<Message> onMessage = message -> {
            Story story =
                    message.scope() == null ? null : storyOf(ScopePath.root(message.scope()), message.time(), origin);
            if (story != null) {
                found.computeIfAbsent(story, key -> key.new OfPart(origin)).add(message);
            }
        };
        return new Part(
                new EventHandler(onMessage, null, null), known -> found.values().forEach(each -> each.end(known)));
    }

    /** Call this once the messages have been read. */
    public RequestFindings finish(EventSource source) throws InterruptedException {
        Map<Story, RequestWaits> waits = new HashMap<>();
        ThreadPeriods<RequestWaits> schedule = new ThreadPeriods<>();
        for (Story story : stories.keySet()) {
            RequestWaits its = new RequestWaits(story.period());
            waits.put(story, its);
            story.threads().forEach((worker, period) -> schedule.add(worker.process(), worker.thread(), period, its));
        }
        LockOwners owners = new LockOwners();
        List<Period> periods = stories.keySet().stream().map(Story::period).toList();
        source.readWaits(periods, (process, wait) -> {
            owners.add(process, wait);
            schedule.forOwners(process, wait, its -> its.add(process, wait));
        });
        Map<ProcessId, List<Period>> pauses = source.pauses(periods);
        long failed = troubles.stream().filter(Trouble::failed).count();
        return new RequestFindings(
                failed + marks.forgotten(true),
                troubles.size() - failed + marks.forgotten(false),
                kinds.size(),
                marks.forgotten(true) + marks.forgotten(false) == 0,
                stories.entrySet().stream()
                        .map(each -> each.getKey()
                                .told(
                                        each.getValue().number(),
                                        each.getValue().members().size(),
                                        requireNonNull(waits.get(each.getKey())),
                                        owners,
                                        pauses))
                        .toList(),
                troubles.stream().flatMap(Trouble::endedScopes).toList());
    }

    /** Of the requests with one id, a message is that of the nearest that reaches it. */
    private @Nullable Story storyOf(String id, long time, Origin origin) {
        Story nearest = null;
        long least = Long.MAX_VALUE;
        for (Story story : byId.getOrDefault(id, List.of())) {
            Period marked = story.trouble.marked();
            long distance = Math.max(marked.from() - time, time - marked.to());
            if (distance < least && story.trouble.reach(origin.process()).has(time)) {
                nearest = story;
                least = distance;
            }
        }
        return nearest;
    }
}
