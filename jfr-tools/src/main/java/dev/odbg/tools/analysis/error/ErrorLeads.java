package dev.odbg.tools.analysis.error;

import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.source.Part;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what led to the first of each main error: in its own request or, without one, outside all requests on its thread. */
public final class ErrorLeads {
    private static final int MOST_PARTS_BACK = 4;

    private final List<ErrorGroup> errors;
    private final Map<ErrorGroup, Lead> leads = new HashMap<>();

    /** By the request's id, or else the thread's. */
    private final Map<Object, List<Lead>> byWriter = new HashMap<>();

    /** {@code requestStart} gives the time before which an error's id was another request's. */
    public ErrorLeads(List<ErrorGroup> errors, int explained, ToLongFunction<Excerpt> requestStart) {
        this.errors = errors;
        for (ErrorGroup group : errors.subList(0, Math.min(explained, errors.size()))) {
            Excerpt error = group.first();
            Lead lead = new Lead(error.process(), new Period(requestStart.applyAsLong(error), error.recordedAt() - 1));
            leads.put(group, lead);
            byWriter.computeIfAbsent(writer(error.request(), error.thread()), key -> new ArrayList<>())
                    .add(lead);
        }
    }

    public List<Period> periods() {
        return moments(leads.values());
    }

    public Set<String> requests() {
        return leads.keySet().stream()
                .flatMap(group -> Stream.ofNullable(group.first().request()))
                .collect(Collectors.toSet());
    }

    public boolean needsUnscoped() {
        return leads.keySet().stream().anyMatch(group -> group.first().request() == null);
    }

    public Part part(Origin origin) {
        Map<Lead, Lead.OfPart> found = new HashMap<>();
        Consumer<Message> onMessage = message -> {
            String scope = message.scope();
            Object writer = writer(scope == null ? null : ScopePath.root(scope), message.threadId());
            for (Lead lead : byWriter.getOrDefault(writer, List.of())) {
                found.computeIfAbsent(lead, Lead::ofPart).add(message, origin);
            }
        };
        return new Part(
                new EventHandler(onMessage, null, null), known -> found.values().forEach(each -> each.end(known)));
    }

    /** Goes back a part at a time for the errors with too few lines, and returns all errors. */
    public List<ErrorGroup> finish(EventSource source) throws InterruptedException {
        for (int back = 1; back <= MOST_PARTS_BACK; back++) {
            boolean farBack = back > 1;
            source.readEarlier(
                    moments(leads.values().stream()
                            .filter(lead -> lead.isShort(farBack))
                            .toList()),
                    back,
                    this::part);
        }
        return errors.stream()
                .map(group ->
                        leads.containsKey(group) ? group.after(leads.get(group).lines()) : group)
                .toList();
    }

    private static List<Period> moments(Collection<Lead> some) {
        return some.stream()
                .map(lead -> new Period(lead.period().to(), lead.period().to() + 1))
                .toList();
    }

    private static Object writer(@Nullable String request, long thread) {
        return request == null ? thread : request;
    }
}
