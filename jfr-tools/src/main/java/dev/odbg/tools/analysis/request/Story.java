package dev.odbg.tools.analysis.request;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.StandardType;
import dev.odbg.tools.analysis.error.Excerpt;
import dev.odbg.tools.analysis.error.Lead;
import dev.odbg.tools.analysis.error.Thrown;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.statement.StatementKey;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what one request's messages show: its threads, spans and silences, and what led to its error. */
final class Story {
    private static final int MOST_TIME_USES = 10;

    /** A thread that announces a call blocks in it this soon. */
    private static final long RIGHT_AFTER_NANOS = 2_000_000;

    final Trouble trouble;
    private final @Nullable Lead lead;
    private final Bursts<Silences.Edge> bursts = new Bursts<>(Silences.Edge::time);
    private final Bounded<Worker, Period> workers = new Bounded<>(Period::union);
    private final Bounded<String, TimeUse> spans = new Bounded<>(TimeUse::and);
    private @Nullable Excerpt error;
    private @Nullable Thrown thrown;
    private boolean lacksMessages;

    Story(Trouble trouble) {
        this.trouble = trouble;
        Mark failure = trouble.error() != null
                ? trouble.error()
                : trouble.failed() ? trouble.scopes().get(0) : null;
        lead = failure == null
                ? null
                : new Lead(
                        failure.process(),
                        new Period(
                                trouble.reach(failure.process()).from(),
                                failure.period().to() - 1));
    }

    /** The request's messages in one part. They become text only if they still matter at its end. */
    final class OfPart {
        private final Origin origin;
        private final Bursts<Message> messages = new Bursts<>(Message::writtenAt);
        private final Bounded<Long, Period> threads = new Bounded<>(Period::union);
        private final Bounded<String, TimeUse> timed = new Bounded<>(TimeUse::and);
        private final Lead.@Nullable OfPart leading = lead == null ? null : lead.ofPart();
        private @Nullable Message failure;
        private boolean lacking;

        OfPart(Origin origin) {
            this.origin = origin;
        }

        void add(Message message) {
            if (StatementKey.isOwnNote(message)) {
                lacking = true;
                return;
            }
            long end = message.writtenAt();
            long nanos = message.duration().orElse(0);
            messages.add(message);
            threads.add(message.threadId(), new Period(end - nanos, end));
            if (message.duration().isPresent()) {
                addSpan(message, nanos);
            }
            if (leading != null) {
                leading.add(message, origin);
            }
            Mark mark = trouble.error();
            if (mark != null
                    && mark.period().to() == message.time()
                    && message.type().equals(StandardType.ERROR.typeName())) {
                failure = message;
            }
        }

        void end(Origin known) {
            messages.inOrder()
                    .forEach(burst ->
                            bursts.add(Silences.Edge.of(burst.first(), known), Silences.Edge.of(burst.last(), known)));
            threads.values.forEach((thread, period) -> workers.add(new Worker(known.process(), thread), period));
            timed.values.forEach(spans::add);
            lacksMessages |= lacking;
            if (leading != null) {
                leading.end(known);
            }
            if (failure != null) {
                error = Excerpt.of(failure, known);
                thrown = Thrown.in(failure);
            }
        }

        private void addSpan(Message message, long nanos) {
            Content name = message.body() instanceof EndedSpan span
                    ? span.name()
                    : Content.of(message.body() instanceof ApiCall call ? call.method() + "(...)" : "");
            String text =
                    "in the span " + message.component() + " " + BoundedText.head(name.text(Body.AS_RECORDED), 200);
            timed.add(
                    message.component() + StatementKey.template(name, message.type()),
                    new TimeUse(TimeUse.Kind.SPAN, nanos, 1, text));
        }
    }

    /** Returns when each thread worked for the request: throughout its scopes, or else between its messages there. */
    Map<Worker, Period> threads() {
        Map<Worker, Period> threads = new HashMap<>(workers.values);
        threads.replaceAll((worker, period) -> new Period(period.from(), period.to() + RIGHT_AFTER_NANOS));
        for (Mark mark : trouble.scopes()) {
            EndedScope scope = requireNonNull(mark.scope());
            threads.merge(
                    new Worker(mark.process(), scope.openedBy()),
                    new Period(scope.start(), scope.start()),
                    Period::union);
            threads.merge(
                    new Worker(mark.process(), scope.closedBy().id()),
                    new Period(scope.end(), scope.end()),
                    Period::union);
        }
        return threads;
    }

    /** Returns the time of its scopes, or else of its messages. */
    Period period() {
        return trouble.scopes().isEmpty() ? extent() : trouble.marked();
    }

    TroubledRequest told(
            int kind, long alike, RequestWaits waits, LockOwners owners, Map<ProcessId, List<Period>> pauses) {
        return new TroubledRequest(
                trouble.id,
                trouble.label(),
                trouble.failed(),
                trouble.slow(),
                period(),
                extent(),
                kind,
                alike,
                error,
                thrown,
                lead == null ? List.of() : lead.lines(),
                timeUses(waits.byCause(owners), pauses),
                waits.inTimeOrder(owners),
                trouble.endedScopes().toList());
    }

    private Period extent() {
        Period all = trouble.marked();
        for (Bursts.Burst<Silences.Edge> burst : bursts.inOrder()) {
            all = all.union(new Period(burst.first().time(), burst.last().time()));
        }
        // A span starts before its message.
        long start =
                workers.values.values().stream().mapToLong(Period::from).min().orElse(all.from());
        return all.union(new Period(start, start));
    }

    private List<TimeUse> timeUses(Collection<TimeUse> waited, Map<ProcessId, List<Period>> pauses) {
        Period period = period();
        Optional<TimeUse> paused = threads().keySet().stream()
                .map(Worker::process)
                .distinct()
                .flatMap(process -> pauses.getOrDefault(process, List.of()).stream())
                .filter(pause -> pause.nanosWithin(period.from(), period.to()) > 0)
                .map(pause ->
                        new TimeUse(TimeUse.Kind.GC, pause.nanosWithin(period.from(), period.to()), 1, "in GC pauses"))
                .reduce(TimeUse::and);
        return Stream.of(
                        waited.stream(),
                        paused.stream(),
                        spans.values.values().stream(),
                        Silences.of(bursts.inOrder(), period, lacksMessages).stream())
                .flatMap(Function.identity())
                .sorted(Comparator.comparingLong((TimeUse use) -> -use.nanos()).thenComparing(TimeUse::text))
                .limit(MOST_TIME_USES)
                .toList();
    }
}
