package dev.odbg.recorder;

import dev.odbg.events.settings.RecordingSettings;
import java.util.Map;

/** The JVM's events that explain a slow or failed request, cost next to nothing, and hold no secrets. */
final class ContextEvents {
    private ContextEvents() {}

    /** {@code raised} has nanoseconds by event name, for the types that flood the recording. */
    static void addTo(Map<String, String> settings, Map<String, Long> raised) {
        add(settings, raised, 0, "GarbageCollection", "GCPhasePause", "GCHeapSummary");
        add(settings, raised, 10, "SafepointBegin", "ExecuteVMOperation");
        add(settings, raised, 20, "JavaMonitorEnter", "ThreadPark", "VirtualThreadPinned");
        add(settings, raised, 20, "FileRead", "FileWrite", "FileForce", "SocketRead", "SocketWrite");
        settings.put("jdk.CPULoad" + RecordingSettings.ENABLED, "true");
        settings.put("jdk.CPULoad#period", "1 s");
        settings.put("jdk.ThreadStart" + RecordingSettings.ENABLED, "true");
        settings.put("jdk.ThreadStart#stackTrace", "false");
    }

    private static void add(Map<String, String> settings, Map<String, Long> raised, long millis, String... events) {
        for (String event : events) {
            long least = (long) Math.ceil(raised.getOrDefault("jdk." + event, 0L) / 1e6);
            settings.put("jdk." + event + RecordingSettings.ENABLED, "true");
            settings.put("jdk." + event + "#threshold", Math.max(millis, least) + " ms");
        }
    }
}
