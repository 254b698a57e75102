package dev.odbg.destination;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how much has been written to odbg's own recording. JFR applies a size limit only between chunks, notices
 * late that a chunk is full, and does not count long strings at all.
 */
public final class WriteMeter {
    /** One short message in this many is counted, for all of them: a shared counter would slow the writers down. */
    private static final int SAMPLE = 32;

    private static final int LONGEST_SAMPLED = 256;
    private static final int BYTES_AROUND_TEXT = 24;
    private static final long PATIENCE_NANOS = 1_000_000_000;
    private static final AtomicReference<@Nullable WriteMeter> INSTALLED = new AtomicReference<>();

    private final AtomicLong unseen = new AtomicLong();
    private final long stride;
    private volatile @Nullable Thread reader;
    private volatile int longestSampled = -1;

    /** Makes a meter that wakes its reader each time that this many bytes have been written. */
    public WriteMeter(long stride) {
        this.stride = stride;
    }

    /** Counts an event with this many characters of text. It costs one read unless a meter is installed. */
    public static void add(long characters) {
        WriteMeter meter = INSTALLED.get();
        if (meter != null) {
            if (characters > meter.longestSampled) {
                meter.count(characters + BYTES_AROUND_TEXT);
            } else if ((ThreadLocalRandom.current().nextInt() & (SAMPLE - 1)) == 0) {
                meter.count((characters + BYTES_AROUND_TEXT) * SAMPLE);
            }
        }
    }

    public void install(Thread readingThread) {
        reader = readingThread;
        INSTALLED.set(this);
    }

    public void uninstall() {
        INSTALLED.compareAndSet(this, null);
    }

    /** Whether anything at all was written since the last call: the next message after a call is always counted. */
    public boolean wasWrittenTo() {
        boolean written = longestSampled > 0;
        longestSampled = -1;
        return written;
    }

    /** Sleeps unless a stride has been written. On a monitor, since a park this long would itself be recorded. */
    @SuppressWarnings("WaitNotInLoop")
    public synchronized void nap(long millis) {
        try {
            if (unseen.get() < stride || INSTALLED.get() != this) {
                wait(millis);
            }
        } catch (InterruptedException e) { // The reader serves the whole JVM, and no one else's interrupt ends it.
        }
    }

    public long unseen() {
        return unseen.get();
    }

    /** The reader has dealt with this much. */
    public void seen(long bytes) {
        unseen.updateAndGet(before -> Math.max(0, before - bytes));
    }

    /** A writer that is two strides ahead of the reader waits for it, though never for long. */
    private void count(long bytes) {
        if (longestSampled < 0) {
            longestSampled = LONGEST_SAMPLED;
        }
        if (unseen.addAndGet(bytes) < stride || reader == Thread.currentThread()) {
            return;
        }
        synchronized (this) {
            notifyAll();
        }
        // An interrupted thread would spin instead of parking.
        boolean interrupted = Thread.interrupted();
        long start = System.nanoTime();
        while (unseen.get() >= 2 * stride && INSTALLED.get() == this) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                unseen.set(0);
            }
            LockSupport.parkNanos(100_000);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
