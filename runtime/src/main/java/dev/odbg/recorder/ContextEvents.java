package dev.odbg.recorder;

import dev.odbg.events.settings.RecordingSettings;
import java.util.Map;

/** The JVM's events that explain a slow or failed request, cost next to nothing, and hold no secrets. */
final class ContextEvents {
    private static final String LONG_WAIT = "20 ms";

    private ContextEvents() {}

    static void addTo(Map<String, String> settings) {
        add(settings, "threshold", "0 ms", "GarbageCollection", "GCPhasePause", "GCHeapSummary");
        add(settings, "threshold", "10 ms", "SafepointBegin", "ExecuteVMOperation");
        add(settings, "stackTrace", "false", "ThreadStart");
        add(settings, "period", "1 s", "CPULoad");
        add(
                settings,
                "threshold",
                LONG_WAIT,
                "JavaMonitorEnter",
                "ThreadPark",
                "VirtualThreadPinned",
                "FileRead",
                "FileWrite",
                "FileForce",
                "SocketRead",
                "SocketWrite");
    }

    private static void add(Map<String, String> settings, String setting, String value, String... events) {
        for (String event : events) {
            settings.put("jdk." + event + RecordingSettings.ENABLED, "true");
            settings.put("jdk." + event + "#" + setting, value);
        }
    }
}
