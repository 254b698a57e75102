package dev.odbg.recorder;

import dev.odbg.destination.WriteMeter;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Ends the current chunk when it is full or old, and when JFR has stopped flushing it: JFR's periodic thread can die of
 * a full heap, and then only the end of a chunk gets messages to the disk.
 */
final class Rotation {
    private static final long SECOND = 1_000_000_000;
    private static final long FLUSH_IS_OVERDUE = 2 * SECOND;
    private static final long LONGEST_WAIT_FOR_HOOKS = 120 * SECOND;

    /** Chunks that are nearly all overhead push older messages out, so a long series of them slows down to this. */
    private static final long SPARSE_CHUNK_NANOS = 10 * SECOND;

    private final DiskRecording recording;
    private final RunFiles files;
    private final Bounds bounds;
    private final DiskSpace space;
    private final WriteMeter meter;
    private long chunkBytes;
    private long chunkStart = System.nanoTime();
    private long lastInspected = chunkStart;
    private long lastWritten = chunkStart;
    private long lastFlushed = chunkStart;
    private long sparseChunksPaidUntil = chunkStart;
    private long flushSeen;
    private long liveStartSeen;
    private boolean rotatedSinceInspected;
    private long unflushedSince;
    private boolean unflushed;

    Rotation(DiskRecording recording, RunFiles files, DiskSpace space, WriteMeter meter) {
        this.recording = recording;
        this.files = files;
        this.bounds = files.bounds();
        this.space = space;
        this.meter = meter;
    }

    /** JFR's shutdown hook holds the lock that its flushes need, so it does this work while it waits for the others. */
    void outlastHooks(ShutdownHooks.Wait wait, BooleanSupplier running, Consumer<IOException> trouble)
            throws IOException {
        meter.install(Thread.currentThread());
        long start = System.nanoTime();
        while (running.getAsBoolean()
                && wait.goesOn()
                && !space.isLow(meter.unseen())
                && !files.areGone()
                && System.nanoTime() - start < LONGEST_WAIT_FOR_HOOKS) {
            try {
                if (!rotateIfDue(wait.mayRotate(), true)) {
                    recording.nameLosses();
                }
            } catch (IOException e) {
                trouble.accept(e);
            }
            meter.nap(10);
        }
        if (running.getAsBoolean() && wait.mayRotate()) {
            recording.nameLosses();
        }
    }

    /** Returns false, and ends no chunk, if one has been lost. At exit, JFR flushes no more. */
    boolean rotateIfDue(boolean possible, boolean atExit) throws IOException {
        long written = meter.unseen();
        try {
            chunkBytes += written;
            long now = System.nanoTime();
            // At exit, the JVM's events must reach the disk too: they tell which threads are hooks.
            if (meter.wasWrittenTo() || atExit) {
                lastWritten = now;
                unflushedSince = unflushed ? unflushedSince : now;
                unflushed = true;
            }
            if (possible && (isDue(now, atExit) || now - lastInspected > SECOND)) {
                if (!inspect(now)) {
                    return false;
                }
                if (isDue(now, atExit)) {
                    rotate(now);
                } else {
                    recording.keepFinishedChunks();
                }
            }
            files.kept().thinNext();
            return true;
        } finally {
            meter.seen(written);
        }
    }

    /** A recording has started, and JFR's first flush is a second away. */
    void start() {
        chunkBytes = 0;
        chunkStart = lastFlushed = System.nanoTime();
    }

    private boolean isDue(long now, boolean atExit) {
        Duration maxAge = bounds.maxAge();
        boolean old = maxAge != null && now - chunkStart > Math.max(SECOND, maxAge.toNanos() / 4);
        return old || needsFlush(now, atExit) || chunkBytes >= space.chunkLimit();
    }

    private boolean needsFlush(long now, boolean atExit) {
        long sparseChunksInARow = Math.max(3, bounds.maxSize() / 4 / Bounds.CHUNK_OVERHEAD);
        boolean affordable = chunkBytes > Bounds.CHUNK_OVERHEAD
                || (sparseChunksPaidUntil - now) / SPARSE_CHUNK_NANOS < sparseChunksInARow;
        return unflushed
                && now - unflushedSince > SECOND
                && (atExit || (affordable && now - lastFlushed > FLUSH_IS_OVERDUE));
    }

    private boolean inspect(long now) throws IOException {
        lastInspected = now;
        if (!recording.isWhole()) {
            return false;
        }
        // The JVM's events, and those of other recordings, are not counted as they are written.
        chunkBytes = Math.max(chunkBytes, recording.chunks().liveSize() - Bounds.CHUNK_OVERHEAD);
        long liveStart = recording.chunks().liveStart();
        if (liveStart != liveStartSeen && !rotatedSinceInspected) {
            // Someone else has ended a chunk, which is as good as a flush, and hides any since the last look.
            lastFlushed = now;
        }
        liveStartSeen = liveStart;
        rotatedSinceInspected = false;
        long flush = recording.chunks().lastFlush();
        if (flush != 0 && flush != flushSeen) {
            flushSeen = flush;
            lastFlushed = now;
            // The flush was some time after the look before this one.
            unflushed &= now - lastWritten < FLUSH_IS_OVERDUE;
        }
        return true;
    }

    private void rotate(long now) throws IOException {
        if (chunkBytes <= Bounds.CHUNK_OVERHEAD && needsFlush(now, false)) {
            sparseChunksPaidUntil = now + Math.max(0, sparseChunksPaidUntil - now) + SPARSE_CHUNK_NANOS;
        }
        // A message is counted before it is committed, so the latest may have missed this chunk.
        unflushed = lastWritten == now;
        unflushedSince = now;
        chunkBytes = 0;
        chunkStart = now;
        rotatedSinceInspected = true;
        recording.rotate();
    }
}
