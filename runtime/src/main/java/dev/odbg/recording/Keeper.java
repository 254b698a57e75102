package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.destination.WriteMeter;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Keeps odbg's own recording within its bounds, and off a full disk. */
final class Keeper {
    private static final long TICK_MILLIS = 50;
    private static final long SECOND = 1_000_000_000;
    private static final long LONGEST_WAIT_FOR_HOOKS = 120 * SECOND;

    private static volatile @Nullable Keeper instance;

    private final OwnRecording own;
    private final Thread thread = new Thread(null, this::keep, "odbg recording", 0, false);
    private long chunkBytes;
    private long chunkStart = System.nanoTime();
    private long lastMeasured = chunkStart;
    private long lastWritten = chunkStart;
    private boolean waitedForHooks;

    private Keeper(OwnRecording own) {
        this.own = own;
    }

    static void start(OwnRecording own) {
        Keeper keeper = new Keeper(own);
        keeper.thread.setDaemon(true);
        keeper.thread.setContextClassLoader(null);
        WriteMeter.watch(keeper.thread, own.bounds().stride());
        keeper.thread.start();
        instance = keeper;
    }

    /** A chunk is about to end. At exit that is the last chance to keep JFR recording for the other shutdown hooks. */
    static void chunkEnds() {
        Keeper keeper = instance;
        if (keeper != null
                && !keeper.own.isTemporary()
                && ShutdownHooks.isJfrs(Thread.currentThread())
                && !keeper.waitedForHooks) {
            keeper.waitedForHooks = true;
            keeper.outlastHooks();
        }
    }

    private void keep() {
        while (!own.hasEnded() && !ShutdownHooks.haveStarted()) {
            try {
                look();
            } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
                Warnings.once("trouble with the recording in " + own.files().output() + ": " + e);
                LockSupport.parkNanos(SECOND);
            }
            WriteMeter.nap(TICK_MILLIS);
        }
    }

    private void look() throws IOException {
        boolean gone = own.files().areGone();
        if (own.isTemporary() && (gone || !Leases.needDisk())) {
            own.end(0);
        } else if (own.isPaused()) {
            if (own.files().hasRoom()) {
                own.resume();
                startChunk();
            }
        } else if ((gone || own.files().isLow()) && !own.hasEnded()) {
            own.pause(gone ? OwnRecording.FOLDER_GONE : OwnRecording.DISK_FULL);
        } else {
            rotateIfDue(true, false);
        }
    }

    /** This thread holds JFR's lock, which also stops JFR's flushes, so it does the keeper's work and flushes too. */
    private void outlastHooks() {
        WriteMeter.watch(Thread.currentThread(), own.bounds().stride());
        WriteMeter.countEveryMessage();
        ShutdownHooks.Wait wait = new ShutdownHooks.Wait(thread);
        long start = System.nanoTime();
        while (!own.hasEnded()
                && wait.goesOn(lastWritten)
                && !own.files().isLow()
                && System.nanoTime() - start < LONGEST_WAIT_FOR_HOOKS) {
            rotateIfDue(wait.mayRotate(), System.nanoTime() - Math.max(start, chunkStart) > SECOND);
            WriteMeter.nap(10);
        }
        WriteMeter.watch(null, 0);
    }

    private void rotateIfDue(boolean possible, boolean anyway) {
        long written = WriteMeter.unseen();
        try {
            chunkBytes += written;
            long now = System.nanoTime();
            lastWritten = written > 0 ? now : lastWritten;
            if (now - lastMeasured > SECOND) {
                // The JVM's events, and those of other recordings, are not counted as they are written.
                lastMeasured = now;
                chunkBytes = Math.max(chunkBytes, own.files().currentChunkSize() - Bounds.CHUNK_OVERHEAD);
            }
            Duration maxAge = own.bounds().maxAge();
            boolean old = maxAge != null && now - chunkStart > Math.max(SECOND, maxAge.toNanos() / 4);
            if (possible && (anyway || old || chunkBytes >= own.files().chunkLimit())) {
                own.rotate();
                startChunk();
            }
        } finally {
            WriteMeter.seen(written);
        }
    }

    private void startChunk() {
        chunkBytes = 0;
        chunkStart = System.nanoTime();
    }
}
