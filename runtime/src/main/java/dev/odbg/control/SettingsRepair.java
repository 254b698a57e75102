package dev.odbg.control;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.settings.RecordingSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds the settings that JFR needs and people leave out. When JFR merges two recordings, as it also does for a dump, an
 * event that has settings without {@code enabled} is switched off. And one recording's threshold or {@code
 * enabled=false} silences another that says nothing.
 */
final class SettingsRepair {
    private SettingsRepair() {}

    static void apply(List<RunningRecording> running) {
        Set<String> silenced = new HashSet<>();
        for (RunningRecording each : running) {
            each.settings().forEach((key, value) -> {
                if (isOurs(key) && silences(key, value)) {
                    silenced.add(eventOf(key));
                }
            });
        }
        for (RunningRecording each : running) {
            Map<String, String> settings = each.settings();
            Set<String> defended = each.wantsMessages() ? silenced : Set.of();
            Set<String> events = new HashSet<>(defended);
            settings.keySet().stream().filter(SettingsRepair::isOurs).forEach(key -> events.add(eventOf(key)));
            for (String event : events) {
                String enabled = settings.get(event + RecordingSettings.ENABLED);
                boolean needsThreshold =
                        defended.contains(event) && !settings.containsKey(event + RecordingSettings.THRESHOLD);
                if (needsThreshold && !"false".equals(enabled)) {
                    each.recording().enable(event).withoutThreshold();
                } else if (enabled == null) {
                    each.recording().enable(event);
                }
            }
        }
    }

    private static boolean isOurs(String key) {
        return key.startsWith(EventNames.PREFIX) && key.indexOf('#') > 0;
    }

    private static String eventOf(String key) {
        return key.substring(0, key.indexOf('#'));
    }

    private static boolean silences(String key, String value) {
        return (key.endsWith(RecordingSettings.ENABLED) && value.equals("false"))
                || (key.endsWith(RecordingSettings.THRESHOLD) && !value.equals(RecordingSettings.NO_THRESHOLD));
    }
}
