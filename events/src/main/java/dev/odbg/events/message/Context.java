package dev.odbg.events.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The MDC and the key-value pairs of a message from a logging library.
 *
 * @param items both as the {@code form} field has them, made once for all the messages of a request
 * @param traceId what the MDC calls the request, or null
 */
public record Context(
        Map<String, String> mdc,
        Map<String, String> keyValues,
        String items,
        @Nullable String traceId) {
    public static final Context NONE = new Context(Map.of(), Map.of(), "", null);

    private static final List<String> TRACE_KEYS = List.of("traceId", "trace_id", "requestId", "request_id");

    public static Context of(Map<String, String> mdc, Map<String, String> keyValues) {
        return mdc.isEmpty() && keyValues.isEmpty()
                ? NONE
                : new Context(mdc, keyValues, FormField.items(mdc, keyValues), traceId(mdc));
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    private static @Nullable String traceId(Map<String, String> mdc) {
        for (String key : TRACE_KEYS) {
            String id = mdc.get(key);
            // A tracer with no span gives zeros, and an MDC's null has become text.
            if (id != null && !id.isBlank() && !id.equals("null") && !id.equals("0".repeat(32))) {
                return ScopePath.cut(id);
            }
        }
        return null;
    }
}
