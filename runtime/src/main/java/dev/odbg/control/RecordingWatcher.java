package dev.odbg.control;

import dev.odbg.console.Warnings;
import dev.odbg.events.schema.SettingSignal;
import dev.odbg.events.settings.Request;
import dev.odbg.hold.Release;
import dev.odbg.policy.Thresholds;
import dev.odbg.recorder.Recorder;
import dev.odbg.recorder.ShutdownHooks;
import dev.odbg.registry.Detached;
import dev.odbg.registry.EventRegistry;
import dev.odbg.registry.WeakListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    final RecorderSlot slot = new RecorderSlot(this);
    private final Leases leases = new Leases(slot, this);
    private final AtomicLong readings = new AtomicLong();
    private final ThreadLocal<Boolean> busy = new ThreadLocal<>();
    private volatile @Nullable FlightRecorder jfr;

    /** Returns why JFR cannot be used, or null. */
    @Nullable
    String install() {
        // No lambda: this runs at every start, and the first one takes milliseconds.
        Detached.get(new java.security.PrivilegedAction<Boolean>() {
            @Override
            public Boolean run() {
                listen();
                return true;
            }
        });
        run();
        return FlightRecorder.isAvailable() ? null : "Flight Recorder is not available in this JVM";
    }

    private void listen() {
        // Once JFR runs, the events that odbg registers keep its classes anyway.
        if (Detached.isLoadedForGood() || FlightRecorder.isInitialized()) {
            FlightRecorder.addListener(this);
        } else {
            WeakListener.add(this);
        }
    }

    /** Runs under the start-up lock, where reading the recordings could deadlock with a dump. */
    @Override
    public void recorderInitialized(FlightRecorder started) {
        SettingSignal.listen(this);
        ChunkDescription.install(() -> {
            slot.get().ifPresent(Recorder::chunkEnds);
            // A starting recording has its first chunk before the listener hears of it.
            run();
        });
        EventRegistry.attach(this);
        jfr = started;
    }

    @Override
    public void recordingStateChanged(Recording recording) {
        run();
        StalePool.clearAfter(recording);
        slot.get().ifPresent(own -> own.stateChanged(recording));
        if (recording.getState() == RecordingState.RUNNING) {
            leases.provideDisk();
        }
    }

    /** Reads the recordings again, after a setting was applied or the recorder has changed its state. */
    @Override
    public void run() {
        FlightRecorder started = jfr;
        // While the shutdown hooks run, JFR's lock is held for them.
        if (started == null || busy.get() != null || EventRegistry.isRegistering() || ShutdownHooks.haveStarted()) {
            return;
        }
        busy.set(true);
        try {
            readRecordings(started);
        } catch (RuntimeException e) {
            Warnings.once("cannot read the recordings' settings: " + e);
        } finally {
            busy.remove();
        }
    }

    private void readRecordings(FlightRecorder started) {
        long reading = readings.incrementAndGet();
        List<String> problems = new ArrayList<>();
        List<RunningRecording> running = new ArrayList<>();
        Request union = null;
        Optional<Recorder> recorder = slot.get();
        boolean paused = recorder.isPresent() && recorder.get().state() == Recorder.State.PAUSED;
        for (Recording recording : RunningRecording.in(started)) {
            RunningRecording read = RunningRecording.read(recording, recorder, problems);
            running.add(read);
            if (read.takesMessages(paused)) {
                union = union == null ? read.request() : union.union(read.request());
            }
        }
        SettingsRepair.apply(running);
        if (Thresholds.setRecordings(reading, union)) {
            ChunkDescription.writeFilter();
            if (Thresholds.policy().requested().hold().selection().isEmpty()) {
                Release.giveUpAll();
            }
        }
        leases.watch(running);
        Warnings.all(problems);
    }
}
