package dev.odbg.recorder;

import dev.odbg.events.settings.RecordingSettings;
import java.util.List;
import java.util.Map;

/**
 * The JVM's events that explain a slow or failed request, cost next to nothing, and hold no secrets. With each come those
 * that {@code jfr view} joins it with.
 */
final class ContextEvents {
    private static final List<String> WAITS = List.of(
            "JavaMonitorEnter",
            "JavaMonitorWait",
            "VirtualThreadPinned",
            "ThreadPark",
            "ThreadSleep",
            "FileRead",
            "FileWrite",
            "FileForce",
            "SocketRead",
            "SocketWrite");

    private ContextEvents() {}

    /** {@code raised} has nanoseconds by event name, for the types that flood the recording. */
    static void addTo(Map<String, String> settings, Map<String, Long> raised) {
        add(
                settings,
                raised,
                0,
                "GarbageCollection",
                "YoungGarbageCollection",
                "OldGarbageCollection",
                "GCHeapSummary");
        add(settings, raised, 0, "GCPhasePause", "GCPhasePauseLevel1", "GCPhasePauseLevel2");
        add(settings, raised, 0, "GCPhasePauseLevel3", "GCPhasePauseLevel4");
        // Each times one step of a safepoint, so a threshold would leave it without its end.
        add(settings, raised, 0, "SafepointBegin", "SafepointStateSynchronization", "SafepointEnd");
        add(settings, raised, 10, "ExecuteVMOperation");
        for (String wait : WAITS) {
            add(settings, raised, 20, wait);
            // JDK 25 leaves some of them without one otherwise.
            settings.put("jdk." + wait + "#stackTrace", "true");
        }
        settings.put("jdk.CPULoad" + RecordingSettings.ENABLED, "true");
        settings.put("jdk.CPULoad#period", "1 s");
        settings.put("jdk.ThreadStart" + RecordingSettings.ENABLED, "true");
        settings.put("jdk.ThreadStart#stackTrace", "true");
        settings.put("jdk.ThreadEnd" + RecordingSettings.ENABLED, "true");
    }

    private static void add(Map<String, String> settings, Map<String, Long> raised, long millis, String... events) {
        for (String event : events) {
            long least = (long) Math.ceil(raised.getOrDefault("jdk." + event, 0L) / 1e6);
            settings.put("jdk." + event + RecordingSettings.ENABLED, "true");
            settings.put("jdk." + event + "#threshold", Math.max(millis, least) + " ms");
        }
    }
}
