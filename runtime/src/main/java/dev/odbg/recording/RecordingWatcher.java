package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.events.schema.SettingSignal;
import dev.odbg.events.settings.Request;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.Detached;
import dev.odbg.registry.EventRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the thresholds in step with the running recordings.
 *
 * <p>JFR has three locks: start-up, recorder and metadata. Reading the recordings takes the recorder's, which is safe
 * in a setting's {@code setValue} only when that thread holds it already. It does, except while an event is being
 * registered; only odbg registers odbg's events, and it marks the thread as busy meanwhile.
 */
final class RecordingWatcher implements FlightRecorderListener, Runnable {
    private static final AtomicLong READINGS = new AtomicLong();
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
    private static volatile @Nullable FlightRecorder recorder;

    private RecordingWatcher() {}

    /** Returns why JFR cannot be used, or null. */
    static @Nullable String install() {
        // No lambda: this runs at every start, and the first one takes milliseconds.
        Detached.get(new java.security.PrivilegedAction<Boolean>() {
            @Override
            public Boolean run() {
                FlightRecorder.addListener(new RecordingWatcher());
                return true;
            }
        });
        refresh();
        return FlightRecorder.isAvailable() ? null : "Flight Recorder is not available in this JVM";
    }

    /** Runs under the start-up lock, where reading the recordings could deadlock with a dump. */
    @Override
    public void recorderInitialized(FlightRecorder started) {
        SettingSignal.listen(this);
        ChunkDescription.install();
        EventRegistry.attach(this);
        recorder = started;
    }

    @Override
    public void recordingStateChanged(Recording recording) {
        refresh();
        StalePool.clearAfter(recording);
        OwnRecording.get().ifPresent(own -> own.stateChanged(recording));
        if (recording.getState() == RecordingState.RUNNING) {
            Leases.provideDisk();
        }
    }

    /** A setting was applied. */
    @Override
    public void run() {
        refresh();
    }

    static List<Recording> running() {
        FlightRecorder started = recorder;
        List<Recording> running = new ArrayList<>();
        if (started != null) {
            for (Recording recording : started.getRecordings()) {
                // The temporary recording behind a dump is listed as null.
                if (recording != null && recording.getState() == RecordingState.RUNNING) {
                    running.add(recording);
                }
            }
        }
        return running;
    }

    static void refresh() {
        // While the shutdown hooks run, JFR's lock is held for them.
        if (recorder == null || BUSY.get() != null || EventRegistry.isRegistering() || ShutdownHooks.haveStarted()) {
            return;
        }
        BUSY.set(true);
        try {
            readRecordings();
        } catch (RuntimeException e) {
            Warnings.once("cannot read the recordings' settings: " + e);
        } finally {
            BUSY.remove();
        }
    }

    private static void readRecordings() {
        long reading = READINGS.incrementAndGet();
        List<String> problems = new ArrayList<>();
        List<RunningRecording> running = new ArrayList<>();
        Request union = null;
        for (Recording recording : running()) {
            RunningRecording read = RunningRecording.read(recording, problems);
            running.add(read);
            if (read.takesMessages()) {
                union = union == null ? read.request() : union.union(read.request());
            }
        }
        SettingsRepair.apply(running);
        if (Thresholds.setRecordings(reading, union)) {
            ChunkDescription.writeFilter();
        }
        Leases.watch(running);
        Warnings.all(problems);
    }
}
