package dev.odbg.destination;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how much has been written to odbg's own recording. JFR applies a size limit only between chunks, notices
 * late that a chunk is full, and does not count long strings at all.
 */
public final class WriteMeter {
    /** One short message in this many is counted, for all of them: a shared counter would slow the writers down. */
    private static final int SAMPLE = 32;

    private static final int BYTES_AROUND_TEXT = 24;
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final AtomicLong UNSEEN = new AtomicLong();

    private static final Object BELL = new Object();

    private static volatile @Nullable Thread keeper;
    private static volatile long stride;
    private static volatile int longestSampled = 256;

    private WriteMeter() {}

    /** Counts an event with this many characters of text. It costs one read unless odbg has a recording of its own. */
    public static void add(long characters) {
        if (keeper != null) {
            if (characters > longestSampled) {
                count(characters + BYTES_AROUND_TEXT);
            } else if ((ThreadLocalRandom.current().nextInt() & (SAMPLE - 1)) == 0) {
                count((characters + BYTES_AROUND_TEXT) * SAMPLE);
            }
        }
    }

    /** Has {@code thread} woken after each stride. */
    public static void watch(@Nullable Thread thread, long strideBytes) {
        stride = strideBytes;
        keeper = thread;
    }

    /** From now on, {@link #unseen} also tells whether anything at all was written. */
    public static void countEveryMessage() {
        longestSampled = -1;
    }

    /** Sleeps unless a stride has been written. On a monitor, since a park this long would itself be recorded. */
    @SuppressWarnings("WaitNotInLoop")
    public static void nap(long millis) {
        synchronized (BELL) {
            try {
                if (UNSEEN.get() < stride) {
                    BELL.wait(millis);
                }
            } catch (InterruptedException e) { // The keeper serves the whole JVM, and no one else's interrupt ends it.
            }
        }
    }

    public static long unseen() {
        return UNSEEN.get();
    }

    /** The keeper has dealt with this much. */
    public static void seen(long bytes) {
        UNSEEN.updateAndGet(unseen -> Math.max(0, unseen - bytes));
    }

    /** A writer that is two strides ahead of the keeper waits for it, though never for long. */
    private static void count(long bytes) {
        Thread watcher = keeper;
        if (UNSEEN.addAndGet(bytes) < stride || watcher == null || watcher == Thread.currentThread()) {
            return;
        }
        synchronized (BELL) {
            BELL.notifyAll();
        }
        long start = System.nanoTime();
        while (UNSEEN.get() >= 2 * stride && keeper != null) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                UNSEEN.set(0);
            }
            LockSupport.parkNanos(100_000);
        }
    }
}
