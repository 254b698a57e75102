package dev.odbg.recording;

import dev.odbg.events.jfr.ComponentEvent;
import dev.odbg.events.jfr.FilterEvent;
import dev.odbg.threshold.Thresholds;
import java.time.Instant;
import jdk.jfr.FlightRecorder;

/** Makes every chunk describe itself, since a ring buffer drops the chunks before it. */
final class ChunkDescription {
    private static final String JVM = jvm();

    private ChunkDescription() {}

    static void install() {
        RecordingWatcher.register(FilterEvent.class);
        RecordingWatcher.register(ComponentEvent.class);
        FlightRecorder.addPeriodicEvent(FilterEvent.class, () -> {
            Keeper.chunkEnds();
            // A starting recording has its first chunk before the listener hears of it.
            RecordingWatcher.refresh();
            writeFilter();
        });
        FlightRecorder.addPeriodicEvent(
                ComponentEvent.class, () -> Prefixes.declared().forEach(ChunkDescription::writePrefix));
    }

    static void writeFilter() {
        new FilterEvent(Thresholds.policy().requested(), JVM, Jfr.firstUseMillis()).commit();
    }

    static void writePrefix(String component, String prefix) {
        if (!prefix.equals(component)) {
            new ComponentEvent(component, prefix).commit();
        }
    }

    private static String jvm() {
        ProcessHandle process = ProcessHandle.current();
        return process.pid() + "@" + process.info().startInstant().orElseGet(Instant::now);
    }
}
