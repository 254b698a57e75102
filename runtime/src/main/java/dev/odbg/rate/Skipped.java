package dev.odbg.rate;

import dev.odbg.destination.Destination;
import dev.odbg.destination.Message;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.registry.Detached;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the messages that one statement has skipped. The count is written when the period is over: by the statement's
 * next message, or else by a thread that runs only while some count is waiting.
 */
public final class Skipped {
    /** Where the skipped messages would have gone. */
    public record Outlets(
            @Nullable Destination jfr, @Nullable Destination console) {
        boolean areLike(Outlets other) {
            return (jfr == null) == (other.jfr == null) && (console == null) == (other.console == null);
        }
    }

    private static final long TICK_MILLIS = 250;
    private static final Set<Skipped> WAITING = ConcurrentHashMap.newKeySet();
    private static final AtomicBoolean WATCHED = new AtomicBoolean();

    private final Quota quota;
    private final Source source;
    private final Outlets outlets;
    private final LongAdder total = new LongAdder();
    private final AtomicLong toldJfr = new AtomicLong();
    private final AtomicLong toldConsole = new AtomicLong();
    private volatile boolean waiting;

    private Skipped(Quota quota, Source source, Outlets outlets) {
        this.quota = quota;
        this.source = source;
        this.outlets = outlets;
    }

    /** Other outlets get a counter of their own: what was skipped under a policy is for that policy's destinations. */
    static Skipped of(Quota quota, Source source, Outlets outlets) {
        Skipped skipped = quota.skipped;
        while (skipped == null || !skipped.outlets.areLike(outlets)) {
            if (skipped != null) {
                skipped.report();
            }
            skipped = quota.replace(skipped, new Skipped(quota, source, outlets));
        }
        return skipped;
    }

    /** Writes every waiting count, for a JVM that is about to end. */
    public static void reportAll() {
        WAITING.forEach(Skipped::report);
    }

    /** Synchronized, so that the exit waits for a count that the thread has taken but not yet written. */
    private static synchronized void reportIf(Predicate<Skipped> isDue) {
        WAITING.stream().filter(isDue).forEach(Skipped::report);
    }

    /** Completes a chunk. Not on stderr, since the caller holds JFR's lock and the stream may be the application's. */
    public static void reportAllToJfr() {
        WAITING.forEach(each -> each.tell(each.outlets.jfr(), each.toldJfr));
    }

    void count() {
        total.increment();
        if (!waiting) {
            waiting = true;
            WAITING.add(this);
            watch();
        }
    }

    /** It stops waiting before it reads the total, so a message that it misses makes it wait again. */
    void report() {
        WAITING.remove(this);
        waiting = false;
        tell(outlets.jfr(), toldJfr);
        tell(outlets.console(), toldConsole);
    }

    private void tell(@Nullable Destination destination, AtomicLong told) {
        long sum = total.sum();
        long news = sum - told.getAndAccumulate(sum, Math::max);
        if (news > 0 && destination != null) {
            List<String> arguments = List.of(
                    Long.toString(news),
                    source.component().name(),
                    source.type().name() + ":" + source.level(),
                    quota.template);
            destination.write(new Message(
                    new Content(OwnMessages.SKIPPED, arguments, false, null), Context.NONE, null, -1, null, null));
        }
    }

    private static void watch() {
        if (!WAITING.isEmpty() && WATCHED.compareAndSet(false, true)) {
            Thread atExit = Detached.thread(() -> reportIf(each -> true), "odbg skipped messages at exit");
            try {
                Runtime.getRuntime().addShutdownHook(atExit);
            } catch (IllegalStateException exitHasBegun) {
                // The last chunk still gets the counts as it ends.
            }
            Detached.thread(() -> reportInTime(atExit), "odbg skipped messages").start();
        }
    }

    /** Neither the thread nor the hook stays, since they would keep an application that bundles odbg. */
    private static void reportInTime(Thread atExit) {
        while (!WAITING.isEmpty()) {
            try {
                Thread.sleep(TICK_MILLIS);
                long now = System.nanoTime();
                reportIf(each -> each.quota.isOver(now));
            } catch (InterruptedException | OutOfMemoryError e) {
                // The counts wait for the next turn.
            }
        }
        // The next hook comes before this one goes, so a waiting count is never without one.
        WATCHED.set(false);
        watch();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exitHasBegun) {
            // It has run, or is running.
        }
    }
}
