package dev.odbg.control;

import dev.odbg.console.Warnings;
import dev.odbg.events.control.Control;
import dev.odbg.events.filter.Filter;
import dev.odbg.recorder.Recorder;
import dev.odbg.registry.Detached;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/**
 * Serves the recordings of {@code odbg boost}, {@code tail} and the like, and closes them in time whatever became of
 * the command. They are never on disk, where nothing would bound them and they would hold on to chunks that others drop.
 * If no other recording is, odbg runs a temporary one of its own for as long as they last.
 */
final class Leases {
    private static final long TICK_MILLIS = 200;

    private final Set<Long> watched = ConcurrentHashMap.newKeySet();
    private final Set<Recording> inMemory = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean providing = new AtomicBoolean();
    private final RecorderSlot slot;

    Leases(RecorderSlot slot) {
        this.slot = slot;
    }

    void watch(List<RunningRecording> running) {
        for (RunningRecording each : running) {
            if (each.isLease() && watched.add(each.recording().getId())) {
                String report = each.settings().get(Control.REPORT);
                if (report == null) {
                    inMemory.add(each.recording());
                } else {
                    System.setProperty(
                            Control.REPORT_PROPERTY + report,
                            StatusReport.of(running, slot.get()).toString());
                }
                // A process in another container is invisible, and then only the time counts.
                Optional<ProcessHandle> owner = ProcessHandle.of(
                                Filter.parseLevel(each.settings().getOrDefault(Control.OWNER, "")))
                        .filter(process -> process.pid() > 0);
                Thread thread = new Thread(null, () -> hold(each, owner, report), "odbg lease", 0, false);
                thread.setDaemon(true);
                thread.start();
            }
        }
    }

    private boolean needDisk() {
        return inMemory.stream().anyMatch(recording -> recording.getState() == RecordingState.RUNNING);
    }

    /** Waits for no other thread, since the caller may hold JFR's lock. */
    void provideDisk() {
        if (!inMemory.isEmpty() && providing.compareAndSet(false, true)) {
            try {
                if (slot.get()
                                .filter(own -> own.state() != Recorder.State.ENDED)
                                .isEmpty()
                        && RunningRecording.in(FlightRecorder.getFlightRecorder()).stream()
                                .noneMatch(Recording::isToDisk)
                        && needDisk()
                        && !Detached.get(() -> slot.startTemporary(this::needDisk))) {
                    // In memory alone, long strings would grow without bound.
                    inMemory.forEach(Recording::close);
                }
            } finally {
                providing.set(false);
            }
        }
    }

    private void hold(RunningRecording lease, Optional<ProcessHandle> owner, @Nullable String report) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(lease.leaseMillis());
        Recording recording = lease.recording();
        try (recording) {
            while (System.nanoTime() - end < 0
                    && owner.map(ProcessHandle::isAlive).orElse(true)
                    && recording.getState() == RecordingState.RUNNING) {
                Thread.sleep(TICK_MILLIS);
                provideDisk();
            }
        } catch (IllegalStateException | InterruptedException e) {
            Warnings.once("the recording '" + recording.getName() + "' ended early: " + e);
        } finally {
            System.clearProperty(Control.REPORT_PROPERTY + report);
            inMemory.remove(recording);
            watched.remove(recording.getId());
        }
    }
}
