package dev.odbg.control;

import dev.odbg.destination.LostMessages;
import dev.odbg.events.control.Control;
import dev.odbg.events.filter.Filter;
import dev.odbg.hold.Release;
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
    private final Runnable onChange;

    Leases(RecorderSlot slot, Runnable onChange) {
        this.onChange = onChange;
        this.slot = slot;
    }

    void watch(List<RunningRecording> running) {
        for (RunningRecording each : running) {
            Long id = each.recording().getId();
            if (each.isLease() && watched.add(id)) {
                try {
                    serve(each, running);
                } catch (RuntimeException | Error e) {
                    // The next reading of the recordings tries again.
                    watched.remove(id);
                    throw e;
                }
            }
        }
    }

    private void serve(RunningRecording lease, List<RunningRecording> running) {
        String report = lease.settings().get(Control.REPORT);
        String release = lease.settings().get(Control.RELEASE);
        String property = Control.REPORT_PROPERTY + (report == null ? release : report);
        if (report == null) {
            inMemory.add(lease.recording());
        } else {
            System.setProperty(property, StatusReport.of(running, slot.get()).toString());
        }
        // A process in another container is invisible, and then only the time counts.
        Optional<ProcessHandle> owner = ProcessHandle.of(
                        Filter.parseLevel(lease.settings().getOrDefault(Control.OWNER, "")))
                .filter(process -> process.pid() > 0);
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(lease.leaseMillis());
        Thread thread = new Thread(
                null, () -> hold(lease.recording(), end, owner, property, release != null), "odbg lease", 0, false);
        thread.setDaemon(true);
        thread.start();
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

    private void hold(Recording lease, long end, Optional<ProcessHandle> owner, String property, boolean releases) {
        boolean releaseIsDue = releases;
        while (true) {
            try {
                Thread.sleep(TICK_MILLIS);
                if (System.nanoTime() - end >= 0
                        || (owner.isPresent() && !owner.get().isAlive())
                        || lease.getState() != RecordingState.RUNNING) {
                    close(lease, property);
                    return;
                }
                provideDisk();
                // Asking for the state has waited for JFR's lock, so the chunk that the lease's start ended is over.
                if (releaseIsDue) {
                    releaseIsDue = false;
                    releaseHeldMessages(property);
                }
            } catch (InterruptedException | OutOfMemoryError | InternalError e) {
                // Only this thread ends the lease, so it goes on. Linking a call with a full heap throws either error.
            }
        }
    }

    private static void releaseHeldMessages(String property) {
        try {
            Release.everything();
        } catch (RuntimeException | Error e) {
            LostMessages.count(e, null);
        }
        System.setProperty(property, "released");
    }

    private void close(Recording lease, String property) {
        try {
            lease.close();
        } catch (IllegalStateException e) {
            // Someone else has just stopped it.
        }
        // JFR's listener may have found the heap full.
        onChange.run();
        System.clearProperty(property);
        inMemory.remove(lease);
        watched.remove(lease.getId());
    }
}
