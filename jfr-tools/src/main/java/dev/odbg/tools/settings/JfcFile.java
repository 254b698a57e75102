package dev.odbg.tools.settings;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a request as a {@code .jfc} file, with controls that {@code jfr configure} and Mission Control offer. The
 * request must come from a filter without bad names: such a filter has no character that XML would need escaped.
 */
public final class JfcFile {
    private static final List<String> LEVELS = List.of(RecordingSettings.OFF, "1", "2", "3", "4", "5", "-1");

    private final StringBuilder events = new StringBuilder();
    private final StringBuilder controls = new StringBuilder();

    private JfcFile() {}

    public static String of(Request request) {
        Map<String, Map<String, String>> byEvent = new LinkedHashMap<>();
        RecordingSettings.of(request)
                .forEach((key, value) -> byEvent.computeIfAbsent(
                                key.substring(0, key.indexOf('#')), event -> new LinkedHashMap<>())
                        .put(key, value));
        JfcFile file = new JfcFile();
        byEvent.forEach(file::addEvent);
        // JMC's schema wants the controls last.
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <configuration version="2.0" label="odbg" description="odbg messages: %s" provider="odbg">
                %s  <control>
                %s  </control>
                </configuration>
                """.formatted(request, file.events, file.controls);
    }

    private void addEvent(String event, Map<String, String> settings) {
        events.append("  <event name=\"%s\">\n".formatted(event));
        settings.forEach((key, value) -> {
            String control = addControl(event, key, value);
            events.append("    <setting name=\"%s\"%s>%s</setting>\n"
                    .formatted(
                            key.substring(event.length() + 1),
                            control == null ? "" : " control=\"" + control + "\"",
                            value));
        });
        events.append("  </event>\n");
    }

    /** Returns the name of the setting's control, or null if it has none. */
    private @Nullable String addControl(String event, String key, String value) {
        return switch (key) {
            case RecordingSettings.SPEC -> addInput("text", "odbg-filter", "odbg Filter", value);
            case RecordingSettings.HOLD -> addInput("text", "odbg-hold", "odbg Hold Filter", value);
            case RecordingSettings.SLOW -> addInput("text", "odbg-slow", "odbg Slow Scope", value);
            case RecordingSettings.INFO -> addInput("text", "odbg-info", "odbg Info Mask", value);
            case RecordingSettings.TRACE -> addInput("flag", "odbg-trace", "odbg API Tracing", value);
            case RecordingSettings.RENDERED -> addInput("flag", "odbg-rendered", "odbg Full Text", value);
            default -> key.endsWith(RecordingSettings.LEVEL) ? addLevels(EventNames.typeOf(event), value) : null;
        };
    }

    private String addInput(String element, String name, String label, String value) {
        controls.append("    <%1$s name=\"%2$s\" label=\"%3$s\">%4$s</%1$s>\n".formatted(element, name, label, value));
        return name;
    }

    private String addLevels(String type, String chosen) {
        String name = "odbg-" + type.toLowerCase(Locale.ROOT);
        controls.append("    <selection name=\"%s\" default=\"%s\" label=\"odbg %s Level\">\n"
                .formatted(name, optionName(chosen), type));
        Stream.concat(LEVELS.stream(), Stream.of(chosen))
                .distinct()
                .forEach(level -> controls.append("      <option name=\"%1$s\" label=\"%1$s\">%2$s</option>\n"
                        .formatted(optionName(level), level)));
        controls.append("    </selection>\n");
        return name;
    }

    private static String optionName(String level) {
        return level.equals("-1") ? "all" : level;
    }
}
