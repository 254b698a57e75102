package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.WriteMeter;
import dev.odbg.events.control.Control;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.policy.Thresholds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/**
 * The recording that odbg runs when {@code ODBG_OUTPUT} names a file, from its start to the saved file. A temporary one
 * serves {@link Leases}, and is not saved.
 */
final class OwnRecording {
    static final String DISK_FULL = "the disk is nearly full";
    static final String FOLDER_GONE = "its folder was deleted";

    /** What is left of the two seconds by which odbg may delay an exit. */
    private static final long SAVE_AT_EXIT_NANOS = 1_200_000_000;

    private static volatile @Nullable OwnRecording instance;

    private final Bounds bounds;
    private final RunFiles files;
    private final AtomicReference<@Nullable Recording> current = new AtomicReference<>();
    private final Gaps gaps = new Gaps();
    private final boolean temporary;
    private volatile boolean ended;
    private boolean saved;

    private OwnRecording(Bounds bounds, RunFiles files, boolean temporary) {
        this.bounds = bounds;
        this.files = files;
        this.temporary = temporary;
    }

    static boolean start(String pattern) {
        // Another copy of odbg in this JVM records for all of them.
        if (System.getProperties().putIfAbsent(Control.OWN_RECORDING, "true") != null) {
            return true;
        }
        // An interrupt would close the channels that hold the locks.
        boolean interrupted = Thread.interrupted();
        try {
            ShutdownHooks.watch();
            open(pattern, Bounds.fromEnvironment(), false);
            return true;
        } catch (IOException | RuntimeException | InternalError e) {
            System.clearProperty(Control.OWN_RECORDING);
            Warnings.once("cannot record to " + pattern + ": " + e + "; messages go to stderr");
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static boolean startTemporary() {
        try {
            Path folder = Files.createTempDirectory("odbg");
            Bounds bounds = Bounds.fromEnvironment().within(folder.toFile().getUsableSpace());
            open(folder.resolve("temporary.jfr").toString(), bounds, true);
            return true;
        } catch (IOException | RuntimeException | InternalError e) {
            Warnings.once("cannot start a temporary recording: " + e);
            return false;
        }
    }

    private static void open(String pattern, Bounds bounds, boolean temporary) throws IOException {
        OwnRecording own = new OwnRecording(bounds, RunFiles.open(pattern, bounds), temporary);
        instance = own;
        try {
            if (own.files.isLow()) {
                own.pause(DISK_FULL);
                RecordingWatcher.refresh();
            } else {
                own.record();
            }
            Keeper.start(own);
        } catch (IOException | RuntimeException | InternalError e) {
            instance = null;
            throw e;
        }
    }

    static Optional<OwnRecording> get() {
        return Optional.ofNullable(instance);
    }

    static boolean is(Recording recording) {
        OwnRecording own = instance;
        return own != null && recording.equals(own.current.get());
    }

    Bounds bounds() {
        return bounds;
    }

    RunFiles files() {
        return files;
    }

    boolean isPaused() {
        return gaps.isOpen() && !ended;
    }

    boolean isTemporary() {
        return temporary;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Returns a sentence for each time that nothing was recorded. */
    List<String> gaps() {
        return gaps.sentences();
    }

    void followProgram() {
        Recording recording = current.get();
        if (recording != null) {
            recording.setSettings(settings());
        }
    }

    /** Ends the current chunk, which is the only time at which JFR applies the bounds. */
    void rotate() {
        Recording recording = current.get();
        if (recording != null) {
            FlightRecorder.getFlightRecorder().takeSnapshot().close();
            files.trimKept(recording.getSize());
        }
    }

    /** Stops before the disk is full, since JFR ends the JVM when it cannot write. */
    void pause(String cause) throws IOException {
        gaps.open(cause);
        if (temporary) {
            ShutdownHooks.endPausedTemporaryAtExit();
        }
        files.dropBallast();
        try {
            if (current.get() != null) {
                // The run may end before there is room again.
                JfrWriter.note("the recording is paused, because " + cause);
            }
            stopAndKeep();
        } finally {
            Repository.moveBack();
            Warnings.once(
                    "the recording to " + files.output() + " is paused, because " + cause + "; it resumes when it can");
        }
    }

    /** Statements stay off until the gap is closed. */
    void resume() throws IOException {
        record();
        gaps.close();
        RecordingWatcher.refresh();
    }

    /** JFR stops every recording at exit, and an operator can stop this one. Either way it is saved now. */
    void stateChanged(Recording recording) {
        if (is(recording) && recording.getState() == RecordingState.STOPPED) {
            end(ShutdownHooks.haveStarted() ? SAVE_AT_EXIT_NANOS : TimeUnit.MINUTES.toNanos(1));
            gaps.open("the recording was stopped");
        }
    }

    void endAtExit() {
        end(SAVE_AT_EXIT_NANOS);
    }

    /** Stops for good, and saves the file. What is not saved in time stays in the run's folder, as after a crash. */
    void end(long patienceNanos) {
        long deadline = System.nanoTime() + patienceNanos;
        ended = true;
        WriteMeter.watch(null, 0);
        try {
            files.dropBallast();
            stopAndKeep();
            save(deadline);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Warnings.once(files.output() + " is not saved (" + e
                    + "), but 'odbg print' reads it and 'odbg dump' or the next start saves it");
        }
    }

    /** No JFR lock is taken in here, so whoever holds one can wait for this. */
    private synchronized void save(long deadline) throws IOException {
        if (!saved) {
            saved = true;
            if (temporary) {
                files.discard();
            } else {
                files.save(deadline);
            }
        }
    }

    private void record() throws IOException {
        files.addBallast();
        // Other recordings would lose their chunks with a temporary folder.
        if (!temporary) {
            Repository.moveInto(files.run());
        }
        Recording recording = new Recording(settings());
        recording.setName(temporary ? Control.TEMPORARY_RECORDING : "odbg");
        recording.setMaxSize(bounds.maxSize());
        recording.setMaxAge(bounds.maxAge());
        current.set(recording);
        try {
            recording.start();
            Repository.linkFrom(files.run());
        } catch (IOException | RuntimeException e) {
            current.set(null);
            recording.close();
            throw e;
        }
    }

    private void stopAndKeep() throws IOException {
        Recording recording = current.getAndSet(null);
        if (recording != null) {
            try (recording) {
                if (recording.getState() == RecordingState.RUNNING) {
                    recording.stop();
                }
                files.keep(
                        Timestamps.epochNanos(recording.getStartTime()),
                        Timestamps.epochNanos(recording.getStopTime()));
            }
        }
    }

    private static Map<String, String> settings() {
        Map<String, String> settings = RecordingSettings.of(Thresholds.policy().program());
        ContextEvents.addTo(settings);
        return settings;
    }
}
