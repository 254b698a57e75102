package dev.odbg.control;

import java.util.concurrent.atomic.AtomicBoolean;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;

/**
 * JDK 17 forgets its pooled strings only when a chunk ends, and a recording in memory stops without ending one. The
 * next recording would then refer to templates that it does not have, so its first chunk is ended at once.
 */
final class StalePool {
    private static final AtomicBoolean STALE = new AtomicBoolean();

    private StalePool() {}

    static void clearAfter(Recording changed) {
        if (changed.getState() == RecordingState.RUNNING) {
            if (STALE.getAndSet(false)) {
                FlightRecorder.getFlightRecorder().takeSnapshot().close();
            }
        } else if (!changed.isToDisk()
                && Runtime.version().feature() < 25
                && RunningRecording.in(FlightRecorder.getFlightRecorder()).isEmpty()) {
            STALE.set(true);
        }
    }
}
