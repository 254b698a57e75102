package dev.odbg.events.text;

import java.util.Map;

/** The MDC and the key-value pairs of a message from a logging library. */
public record Context(Map<String, String> mdc, Map<String, String> keyValues) {
    public static final Context NONE = new Context(Map.of(), Map.of());

    public boolean isEmpty() {
        return mdc.isEmpty() && keyValues.isEmpty();
    }
}
