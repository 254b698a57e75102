package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.policy.Thresholds;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/** The JFR recording behind a recorder, which is a new one after each pause. */
final class DiskRecording {
    private final AtomicReference<@Nullable Recording> current = new AtomicReference<>();
    private final RunFiles files;
    private final Gaps gaps;
    private final ChunkWatch chunks;

    /** A stopped recording whose chunks went away with the run's folder, and may come back with it. */
    private final AtomicReference<@Nullable Recording> stranded = new AtomicReference<>();

    private volatile long startNanos;
    private boolean finished;

    DiskRecording(RunFiles files, Gaps gaps) {
        this.files = files;
        this.gaps = gaps;
        this.chunks = new ChunkWatch(files);
    }

    /** The JVM throws one and the same error again, which a try with resources turns into the cause of another. */
    static boolean isOutOfMemory(Throwable error) {
        return error instanceof OutOfMemoryError || error.getCause() instanceof OutOfMemoryError;
    }

    ChunkWatch chunks() {
        return chunks;
    }

    boolean is(Recording recording) {
        return recording.equals(current.get());
    }

    boolean isOpen() {
        return current.get() != null;
    }

    /** Starts recording, and names the gaps before it. */
    void start() throws IOException {
        stranded.set(null);
        files.addBallast();
        String name = files.prepareRecording();
        Recording recording = new Recording(settings());
        recording.setName(name);
        recording.setMaxSize(files.bounds().maxSize());
        recording.setMaxAge(files.bounds().maxAge());
        current.set(recording);
        try {
            recording.start();
            startNanos = Timestamps.epochNanos(recording.getStartTime());
            Repository.noteIn(files.run());
            closeGaps(startNanos);
        } catch (IOException | RuntimeException | Error e) {
            current.set(null);
            recording.close();
            throw e;
        }
    }

    void updateSettings() {
        Recording recording = current.get();
        // Again if they changed meanwhile, since the thread that changed them may have set them first.
        for (Map<String, String> set = Map.of(); recording != null && !set.equals(settings()); ) {
            set = settings();
            recording.setSettings(set);
        }
    }

    /** Ends the current chunk. The bounds apply to whole chunks. */
    void rotate() throws IOException {
        Recording recording = current.get();
        if (recording != null) {
            Repository.moveBackIfUnusable();
            FlightRecorder.getFlightRecorder().takeSnapshot().close();
            chunks.deleteTruncated();
            keepFinishedChunks();
        }
    }

    /** JFR and other recordings end chunks too, so this is also due between rotations. */
    void keepFinishedChunks() throws IOException {
        Recording recording = current.get();
        if (recording == null) {
            return;
        }
        Map<String, Long> thresholds = files.kept().thresholds();
        long allowance = files.kept().update(startNanos);
        try {
            if (allowance < files.bounds().maxSize()) {
                // Only for a moment, or JFR could drop a chunk before it has been kept.
                recording.setMaxSize(allowance);
                recording.setMaxSize(files.bounds().maxSize());
            }
            if (!thresholds.equals(files.kept().thresholds()) && !ShutdownHooks.haveStarted()) {
                updateSettings();
            }
        } catch (IllegalStateException e) {
            // Another thread has just ended the recording.
        }
    }

    /** Whether no chunk has been lost. */
    boolean isWhole() throws IOException {
        return losses().isEmpty() && files.kept().lost().isEmpty();
    }

    /** Names any lost chunks in a new one. This is for an exit, when no other recording can start. */
    void nameLosses() throws IOException {
        Recording recording = current.get();
        if (recording != null && recording.getState() == RecordingState.RUNNING && !files.areGone() && !isWhole()) {
            warnOfLoss();
            gaps.open(Gaps.CHUNK_LOST);
            gaps.setLost(losses());
            long before = Timestamps.epochNanos(Instant.now());
            rotate();
            closeGaps(before);
        }
    }

    private void warnOfLoss() {
        Warnings.once(files.output() + " lacks some messages, because " + Gaps.CHUNK_LOST);
    }

    /** Stops, and keeps the chunks. It may be called again, to finish what a full heap or a missing folder prevented. */
    void stop() throws IOException {
        Repository.moveBackIfUnusable();
        Recording recording = current.getAndSet(null);
        if (recording == null) {
            Recording returned = stranded.get();
            if (returned != null && !files.areGone() && stranded.compareAndSet(returned, null)) {
                keep(returned);
            }
            return;
        }
        try {
            if (recording.getState() == RecordingState.RUNNING) {
                recording.stop();
            }
            stranded.set(files.areGone() ? recording : null);
            keep(recording);
        } catch (RuntimeException | Error e) {
            current.set(isOutOfMemory(e) ? recording : null);
            throw e;
        } finally {
            if (!is(recording)) {
                recording.close();
            }
        }
    }

    /** No JFR lock is taken in here, so whoever holds one can wait for this. */
    synchronized void finish(long deadline) throws IOException {
        if (!finished) {
            finished = true;
            if (files.isSaved() && !files.areGone() && (!files.kept().lost().isEmpty() || gaps.hasLost())) {
                warnOfLoss();
            }
            files.finish(deadline);
        }
    }

    private List<Hole> losses() throws IOException {
        Recording recording = current.get();
        List<Hole> holes = recording == null ? List.of() : chunks.holes(Hole.OPEN);
        // Another thread may be ending a chunk, which looks like a loss for a moment. Asking for the state waits for
        // it.
        return recording != null
                        && !holes.isEmpty()
                        && recording.getState() == RecordingState.RUNNING
                        && holes.equals(chunks.holes(Hole.OPEN))
                        && recording.getState() == RecordingState.RUNNING
                ? holes
                : List.of();
    }

    private void closeGaps(long nextChunkStart) throws IOException {
        chunks.start(nextChunkStart);
        List<Hole> lost = files.kept().lost();
        gaps.close(lost);
        files.kept().named(lost);
    }

    private void keep(Recording stopped) throws IOException {
        try {
            gaps.setLost(chunks.holes(Timestamps.epochNanos(stopped.getStopTime())));
            chunks.deleteTruncated();
        } finally {
            files.kept().keep(stopped);
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = RecordingSettings.of(Thresholds.policy().program());
        ContextEvents.addTo(settings, files.kept().thresholds());
        return settings;
    }
}
