package dev.odbg.recorder;

import dev.odbg.destination.FailureSignal;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.store.JvmEventSizes;
import dev.odbg.events.store.JvmEventSurplus;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.Recording;

/**
 * The finished chunks of a run, which are taken out of JFR's hands, and the bounds on their size, their age and the
 * JVM's share of them. JFR is never called under this object's lock, for which a thread that holds JFR's may wait.
 */
final class KeptChunks {
    /** In a flood of messages most chunks are dropped sooner than this, and counting them would only cost time. */
    private static final long AGE_TO_COUNT_MILLIS = 1000;

    private final Deque<KeptChunk> kept = new ArrayDeque<>();
    private final Deque<KeptChunk> toThin = new ArrayDeque<>();
    private final List<Hole> lost = new ArrayList<>();
    private final RunFolder run;
    private final Bounds bounds;
    private final KeptFailures failures;
    private JvmEventSurplus surplus = JvmEventSurplus.none();
    private volatile Map<String, Long> thresholds = Map.of();
    private long newestStartNanos;
    private boolean saving;

    /** How many of the next chunks may have a failure that has been signalled already. */
    private int suspects;

    KeptChunks(RunFolder run, Bounds bounds) {
        this.run = run;
        this.bounds = bounds;
        failures = new KeptFailures(run, bounds);
    }

    /** Returns them oldest first. */
    synchronized List<RunFolder.ChunkFile> list() {
        // Someone may have deleted old failures, which must not keep the rest from being saved.
        return Stream.concat(
                        failures.list().stream().filter(file -> !saving || Files.exists(file.path())),
                        kept.stream().map(KeptChunk::file))
                .toList();
    }

    /** Returns, for each type of the JVM's events that floods, the nanoseconds below which one would not be kept. */
    Map<String, Long> thresholds() {
        return thresholds;
    }

    /** Returns the times of the chunks that someone has deleted or truncated, and that are yet to be named. */
    synchronized List<Hole> lost() {
        dropLost();
        return List.copyOf(lost);
    }

    synchronized void named(List<Hole> holes) {
        lost.removeAll(holes);
    }

    /** Takes the last chunks of a stopped recording. */
    void keep(Recording stopped) throws IOException {
        long start = Timestamps.epochNanos(stopped.getStartTime());
        long stop = Timestamps.epochNanos(stopped.getStopTime());
        synchronized (this) {
            takeOver(start, stop);
            trim();
        }
    }

    /**
     * Takes the chunks that a running recording has finished, and applies the bounds.
     *
     * @return how much JFR may keep of its own chunks
     */
    synchronized long update(long recordingStartNanos) throws IOException {
        if (saving) {
            return bounds.maxSize();
        }
        takeOver(recordingStartNanos, Long.MAX_VALUE);
        if (toThin.isEmpty()) {
            planThinning();
        }
        trim();
        return Math.min(allowanceOfJfr(), bounds.maxSize() - failures.size());
    }

    /** Rewrites one chunk at most, so that the recorder is soon back at its other work. */
    synchronized void thinNext() throws IOException {
        KeptChunk next = toThin.poll();
        if (next != null
                && run.path().toFile().getUsableSpace()
                        > bounds.reserve() + next.file().size()) {
            next.leaveOut(surplus);
        }
    }

    /** Changes no file from now on. Returns what to leave out of the saved recording. */
    synchronized JvmEventSurplus prepareSaving() {
        saving = true;
        toThin.clear();
        return size() <= JvmEventSurplus.share(bounds.maxSize())
                ? JvmEventSurplus.none()
                : JvmEventSurplus.of(kept.stream().map(KeptChunk::jvmEvents).toList(), bounds.maxSize());
    }

    private void takeOver(long startNanos, long stopNanos) throws IOException {
        List<RunFolder.ChunkFile> chunks = RunFolder.chunksIn(run.repository());
        if (FailureSignal.take()) {
            // It is in a new chunk, or in the live one, which is not listed before its first flush. They are listed
            // again, since any number may have ended before the signal was taken.
            suspects = 1
                    + (int) RunFolder.chunksIn(run.repository()).stream()
                            .filter(chunk -> chunk.startNanos() > newestStartNanos)
                            .count();
            suspects = Math.max(2, suspects);
        }
        for (RunFolder.ChunkFile chunk : chunks) {
            if (chunk.finished()
                    && chunk.startNanos() >= Math.max(startNanos, newestStartNanos + 1)
                    && chunk.startNanos() < stopNanos) {
                kept.add(new KeptChunk(chunk, run, suspects > 0));
                suspects = Math.max(0, suspects - 1);
                newestStartNanos = chunk.startNanos();
            }
        }
    }

    private void planThinning() {
        long now = System.currentTimeMillis();
        List<KeptChunk> counted = kept.stream()
                .filter(chunk -> Math.abs(now - chunk.file().startNanos() / 1_000_000) >= AGE_TO_COUNT_MILLIS)
                .toList();
        List<JvmEventSizes> sizes = counted.stream().map(KeptChunk::jvmEvents).toList();
        surplus = JvmEventSurplus.of(sizes, bounds.maxSize());
        counted.stream().filter(chunk -> surplus.isAnyIn(chunk.jvmEvents())).forEach(toThin::add);
        toThin.forEach(KeptChunk::countAsCopy);
        boolean roomy =
                sizes.stream().mapToLong(JvmEventSizes::total).sum() < JvmEventSurplus.share(bounds.maxSize()) / 2;
        Map<String, Long> raised = new HashMap<>(roomy ? Map.of() : thresholds);
        surplus.thresholds().forEach((type, nanos) -> raised.merge(type, nanos, Math::max));
        thresholds = raised;
    }

    /** Nothing is lost yet while the whole folder is away, since it may come back. */
    private void dropLost() {
        long newerStart = 0;
        for (Iterator<KeptChunk> chunks = kept.descendingIterator(); chunks.hasNext(); ) {
            KeptChunk chunk = chunks.next();
            RunFolder.ChunkFile file = chunk.file();
            if (!saving && file.path().toFile().length() < file.size() && Files.exists(run.lockFile())) {
                // A file's time is a little coarser than the clock.
                lost.add(new Hole(
                        file.startNanos(), newerStart > 0 ? newerStart : (chunk.endMillis() + 10) * 1_000_000));
                chunks.remove();
                toThin.remove(chunk);
                file.path().toFile().delete();
            }
            newerStart = file.startNanos();
        }
    }

    /** Deletes the oldest chunks that are past the bounds, but for their failures, and never the newest messages. */
    private void trim() {
        dropLost();
        long size = size() - (toThin.isEmpty() ? 0 : surplus.bytes());
        Duration maxAge = bounds.maxAge();
        long oldest = maxAge == null ? 0 : System.currentTimeMillis() - maxAge.toMillis();
        failures.dropBefore(oldest);
        while (kept.size() > 1
                && (size + failures.size() > bounds.maxSize() || kept.element().endMillis() < oldest)) {
            KeptChunk chunk = kept.remove();
            size -= chunk.file().size();
            if (chunk.endMillis() < oldest) {
                chunk.file().path().toFile().delete();
            } else {
                failures.add(chunk);
            }
        }
        toThin.retainAll(Set.copyOf(kept));
    }

    /** JFR's chunks serve {@code jcmd JFR.dump}. Most take no room of their own, and the others get a quarter. */
    private long allowanceOfJfr() {
        long newer = 0;
        long twice = 0;
        for (Iterator<KeptChunk> chunks = kept.descendingIterator(); chunks.hasNext(); ) {
            KeptChunk chunk = chunks.next();
            twice += chunk.isCopy() ? chunk.originalSize() : 0;
            if (twice > bounds.maxSize() / 4) {
                return Math.min(bounds.maxSize(), Math.max(newer, bounds.maxSize() / 4));
            }
            newer += chunk.originalSize();
        }
        return bounds.maxSize();
    }

    private long size() {
        return kept.stream().mapToLong(chunk -> chunk.file().size()).sum();
    }
}
