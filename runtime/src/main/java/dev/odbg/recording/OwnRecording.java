package dev.odbg.recording;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Warnings;
import dev.odbg.events.filter.StandardType;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.text.Form;
import dev.odbg.events.text.FormField;
import dev.odbg.events.text.Timestamps;
import dev.odbg.threshold.Thresholds;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/** The recording that odbg runs when {@code ODBG_OUTPUT} names a file, from its start to the saved file. */
final class OwnRecording {
    static final String DISK_FULL = "the disk is nearly full";
    static final String FOLDER_GONE = "its folder was deleted";

    /** What is left of the two seconds by which odbg may delay an exit. */
    private static final long SAVE_AT_EXIT_NANOS = 1_200_000_000;

    private static volatile @Nullable OwnRecording instance;

    private final Bounds bounds;
    private final RunFiles files;
    private final AtomicReference<@Nullable Recording> current = new AtomicReference<>();
    private final List<String> gaps = new CopyOnWriteArrayList<>();
    private volatile @Nullable Instant pausedSince;
    private volatile String pauseCause = DISK_FULL;
    private volatile boolean ended;
    private boolean saved;

    private OwnRecording(Bounds bounds, RunFiles files) {
        this.bounds = bounds;
        this.files = files;
    }

    static boolean start(String pattern) {
        // An interrupt would close the channels that hold the locks.
        boolean interrupted = Thread.interrupted();
        try {
            ShutdownHooks.watch();
            Bounds bounds = Bounds.fromEnvironment();
            OwnRecording own = new OwnRecording(bounds, RunFiles.open(pattern, bounds));
            instance = own;
            if (own.files.isLow()) {
                own.pause(DISK_FULL);
            } else {
                own.record();
            }
            Keeper.start(own);
            return true;
        } catch (IOException | RuntimeException | InternalError e) {
            instance = null;
            Warnings.once("cannot record to " + pattern + ": " + e + "; messages go to stderr");
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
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
        return pausedSince != null;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Returns a sentence for each time that nothing was recorded. */
    List<String> gaps() {
        Instant since = pausedSince;
        return since == null
                ? gaps
                : Stream.concat(gaps.stream(), Stream.of(gap(since, "now"))).toList();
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
        pauseCause = cause;
        pausedSince = Instant.now();
        files.dropBallast();
        try {
            if (current.get() != null) {
                // The run may end before there is room again.
                note("the recording is paused, because " + cause);
            }
            stopAndKeep();
        } finally {
            Repository.moveBack();
            Warnings.once(
                    "the recording to " + files.output() + " is paused, because " + cause + "; it resumes when it can");
        }
    }

    /** Statements stay off until the gap is named, so that it stands before every message that follows it. */
    void resume() throws IOException {
        Instant since = requireNonNull(pausedSince);
        record();
        String gap = gap(since, Instant.now().toString());
        note(gap);
        gaps.add(gap);
        pausedSince = null;
        RecordingWatcher.refresh();
    }

    /** JFR stops every recording at exit, and an operator can stop this one. Either way it is saved now. */
    void stateChanged(Recording recording) {
        if (is(recording) && recording.getState() == RecordingState.STOPPED) {
            end(ShutdownHooks.haveStarted() ? SAVE_AT_EXIT_NANOS : TimeUnit.MINUTES.toNanos(1));
        }
    }

    void endAtExit() {
        end(SAVE_AT_EXIT_NANOS);
    }

    /** Stops for good, and saves the file. What is not saved in time stays in the run's folder, as after a crash. */
    void end(long patienceNanos) {
        long deadline = System.nanoTime() + patienceNanos;
        ended = true;
        Volume.watch(null, 0);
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
            files.save(deadline);
        }
    }

    private void record() throws IOException {
        files.addBallast();
        Repository.moveInto(files.run());
        Recording recording = new Recording(settings());
        recording.setName("odbg");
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

    private static void note(String text) {
        String form = FormField.of(Form.of(Form.Kind.WARNING), false, null).encode();
        TypeSlot.of(StandardType.WARNING.typeName())
                .writer()
                .write(1, "odbg", text, null, null, null, null, form, null);
    }

    private String gap(Instant from, String to) {
        return "nothing was recorded from " + from + " to " + to + " (" + pauseCause + ")";
    }

    private static Map<String, String> settings() {
        Map<String, String> settings = RecordingSettings.of(Thresholds.policy().program());
        ContextEvents.addTo(settings);
        return settings;
    }
}
