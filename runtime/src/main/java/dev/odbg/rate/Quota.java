package dev.odbg.rate;

import dev.odbg.events.settings.Rate;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** How many messages one statement has written in its current period, which starts with a message. */
public final class Quota {
    final String source;
    final String template;

    /** Null until the statement has skipped a message. */
    volatile @Nullable Skipped skipped;

    /** Set once its table has let go of it. */
    volatile boolean forgotten;

    private final long limit;
    private final long periodNanos;
    private final AtomicLong used = new AtomicLong();
    private volatile long periodEnd;

    Quota(String source, String template, Rate rate, long now) {
        this.source = source;
        this.template = template;
        this.limit = rate.count();
        this.periodNanos = rate.periodNanos();
        this.periodEnd = now;
    }

    /** Returns whether one more message may be written. */
    public boolean take(long now) {
        if (isOver(now)) {
            startPeriod(now);
        }
        return used.get() < limit && used.incrementAndGet() <= limit;
    }

    /** Returns the counter in force, which is another thread's if that replaced {@code old} first. */
    synchronized Skipped replace(@Nullable Skipped old, Skipped next) {
        Skipped current = skipped == null || skipped == old ? next : skipped;
        skipped = current;
        return current;
    }

    boolean isOver(long now) {
        return now - periodEnd >= 0;
    }

    /** Whether forgetting it would hardly let more through: it is between periods, or had one message of several. */
    boolean isIdle(long now) {
        return isOver(now) || (used.get() <= 1 && skipped == null);
    }

    private synchronized void startPeriod(long now) {
        if (isOver(now)) {
            used.set(0);
            periodEnd = now + periodNanos;
        }
    }
}
