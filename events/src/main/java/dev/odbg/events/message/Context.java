package dev.odbg.events.message;

import java.util.Map;

/**
 * The MDC and the key-value pairs of a message from a logging library.
 *
 * @param items both as the {@code form} field has them, made once for all the messages of a request
 */
public record Context(Map<String, String> mdc, Map<String, String> keyValues, String items) {
    public static final Context NONE = new Context(Map.of(), Map.of(), "");

    public static Context of(Map<String, String> mdc, Map<String, String> keyValues) {
        return mdc.isEmpty() && keyValues.isEmpty()
                ? NONE
                : new Context(mdc, keyValues, FormField.items(mdc, keyValues));
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }
}
