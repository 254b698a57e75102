package dev.odbg.recorder;

import dev.odbg.events.message.Timestamps;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.policy.Thresholds;
import java.io.IOException;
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
    private volatile long startNanos;
    private boolean finished;

    DiskRecording(RunFiles files) {
        this.files = files;
    }

    boolean is(Recording recording) {
        return recording.equals(current.get());
    }

    boolean isOpen() {
        return current.get() != null;
    }

    void start() throws IOException {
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
        } catch (IOException | RuntimeException e) {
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
            FlightRecorder.getFlightRecorder().takeSnapshot().close();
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

    void stop() throws IOException {
        Recording recording = current.getAndSet(null);
        if (recording != null) {
            try (recording) {
                if (recording.getState() == RecordingState.RUNNING) {
                    recording.stop();
                }
                files.kept().keep(recording);
            }
        }
    }

    /** No JFR lock is taken in here, so whoever holds one can wait for this. */
    synchronized void finish(long deadline) throws IOException {
        if (!finished) {
            finished = true;
            files.finish(deadline);
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = RecordingSettings.of(Thresholds.policy().program());
        ContextEvents.addTo(settings, files.kept().thresholds());
        return settings;
    }
}
