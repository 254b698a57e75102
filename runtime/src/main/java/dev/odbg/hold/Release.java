package dev.odbg.hold;

import dev.odbg.destination.Destination;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Message;
import dev.odbg.destination.PendingError;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.Held;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.settings.Rate;
import dev.odbg.policy.Thresholds;
import dev.odbg.rate.Quotas;
import dev.odbg.scope.Mdc;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Writes held messages to where selected ones go. */
public final class Release {
    private static final Rate IN_A_STORM = new Rate(10, 60_000_000_000L, "10/m");
    private static final Quotas STORMS = new Quotas(IN_A_STORM);

    private Release() {}

    /** Initialises the classes of a release, since the first may come when there is no room for that. */
    public static void prepare() {
        HeldMemory.share();
        Traces.find("");
        ThreadStates.current();
        WatchedScope.current();
    }

    /** Releases every request that may still be running, as one sequence in the order of time. */
    public static void everything() {
        record Next(long nanoTime, Deque<HeldMessage> rest, long lacking) {}
        long start = System.nanoTime();
        PriorityQueue<Next> trails = new PriorityQueue<>(Comparator.comparingLong(next -> next.nanoTime() - start));
        for (Trail trail : HeldMemory.trails()) {
            Trail.Taken taken = mayBeRunning(trail) ? trail.take() : null;
            if (taken != null && !taken.messages().isEmpty()) {
                trails.add(new Next(
                        taken.messages().get(0).nanoTime(), new ArrayDeque<>(taken.messages()), taken.lacking()));
            }
        }
        long offset = epochOffset();
        for (Next next = trails.poll(); next != null; next = trails.poll()) {
            HeldMessage message = next.rest().remove();
            sayLacking(message.from(), next.lacking(), message.place().scope(), message.held(offset));
            message.from().outlet.forMessages().write(message.toMessage(offset));
            if (!next.rest().isEmpty()) {
                trails.add(new Next(next.rest().element().nanoTime(), next.rest(), 0));
            }
        }
    }

    /** Returns the number of requests for which {@link #everything} would write something. */
    public static long waitingRequests() {
        return HeldMemory.trails().stream()
                .filter(trail -> mayBeRunning(trail) && trail.hasMessages())
                .count();
    }

    /** Returns the memory that holding takes. */
    public static long bytesHeld() {
        return HeldMemory.trails().stream().mapToLong(Trail::bytes).sum();
    }

    private static boolean mayBeRunning(Trail trail) {
        return trail.scope == null || trail.isInUse();
    }

    /** Frees the memory, once nothing is to be held any more. */
    public static void giveUpAll() {
        for (Trail trail : HeldMemory.trails()) {
            trail.shrink(0);
        }
    }

    /** Returns a destination that gives each error the detail of its request first. */
    public static Destination before(Destination errors, Source source) {
        String statement = source.key();
        return new Destination() {
            @Override
            public int realLevel() {
                return errors.realLevel();
            }

            @Override
            public void write(Message error) {
                errors.write(afterRelease(error));
            }

            @Override
            public @Nullable PendingError writeOrPrepare(Message error) {
                return errors.writeOrPrepare(afterRelease(error));
            }

            private Message afterRelease(Message error) {
                try {
                    return beforeError(error, source, statement);
                } catch (Throwable e) {
                    LostMessages.count(e, null);
                    return error;
                }
            }

            @Override
            public Destination startClock() {
                return before(errors.startClock(), source);
            }
        };
    }

    /** Whether a statement may release once more in this minute. If not, this says so where the detail would have gone. */
    static boolean isInTurn(@Nullable Trail trail, String source, String template, @Nullable String scope) {
        HoldDestination latest = trail == null || !trail.hasMessages() ? null : trail.latest();
        if (latest == null || STORMS.of(source, template).take(System.nanoTime())) {
            return true;
        }
        latest.outlet
                .forNotes()
                .write(new Message(Content.of(OwnMessages.WITHHELD), Context.NONE, scope, -1, null, null));
        return false;
    }

    static void of(@Nullable Trail trail) {
        if (trail != null) {
            WatchedScope scope = trail.scope;
            write(trail, trail.take(), scope == null ? trail.traceId : scope.path());
        }
    }

    /** Returns the error as its request has it. */
    private static Message beforeError(Message error, Source source, String statement) {
        WatchedScope open = WatchedScope.current();
        if (open != null) {
            open.markFailed();
        }
        if (!Thresholds.policy().holds()) {
            return error;
        }
        String traceId = Mdc.traceId(error.context());
        WatchedScope closed = open == null ? WatchedScope.justClosed(traceId) : null;
        WatchedScope request = open == null ? closed : open;
        Trail outsideScopes = traceId == null ? ThreadStates.current().own : Traces.find(traceId);
        Trail trail = request == null ? outsideScopes : request.trailIfAny();
        String scope = closed == null ? error.scope() : closed.path();
        String template = error.body() instanceof Content content ? content.message() : "";
        if (source.form().kind() == Form.Kind.FATAL || isInTurn(trail, statement, template, scope)) {
            if (source.form().kind() == Form.Kind.FATAL) {
                everything();
            }
            of(trail);
            if (closed != null && outsideScopes != null) {
                releaseSince(outsideScopes, closed.closedAt());
            }
        }
        if (closed != null) {
            closed.markFailed();
        }
        return new Message(error.body(), error.context(), scope, error.spanNanos(), error.target(), null);
    }

    /** What a thread writes between a scope and its error, as filters do on their way out, leads to that error too. */
    private static void releaseSince(Trail trail, long nanoTime) {
        if (trail.hasMessages() && trail.lastTime() - nanoTime > 0) {
            List<HeldMessage> since = trail.take().messages().stream()
                    .filter(message -> message.nanoTime() - nanoTime > 0)
                    .toList();
            write(trail, new Trail.Taken(since, 0), trail.traceId);
        }
    }

    private static void write(Trail trail, Trail.Taken taken, @Nullable String request) {
        long offset = epochOffset();
        HeldMessage first = taken.messages().isEmpty() ? null : taken.messages().get(0);
        HoldDestination way = first == null ? trail.latest() : first.from();
        if (way != null) {
            sayLacking(way, taken.lacking(), request, first == null ? null : first.held(offset));
        }
        for (HeldMessage message : taken.messages()) {
            message.from().outlet.forMessages().write(message.toMessage(offset));
        }
    }

    private static void sayLacking(HoldDestination way, long lacking, @Nullable String scope, @Nullable Held held) {
        if (lacking > 0) {
            Content note = new Content(OwnMessages.LACKING, List.of(Long.toString(lacking)), false, null);
            way.outlet.forNotes().write(new Message(note, Context.NONE, scope, -1, null, held));
        }
    }

    /** A delay between the two clocks, such as the loading of a class, can only make a reading too low. */
    private static long epochOffset() {
        long first = Timestamps.epochNanos(Instant.now()) - System.nanoTime();
        return Math.max(first, Timestamps.epochNanos(Instant.now()) - System.nanoTime());
    }
}
