package dev.odbg.destination;

import dev.odbg.registry.EventRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The debug prefix that recordings give for each component name. */
public final class Prefixes {
    private static final Map<String, String> FIRST = new ConcurrentHashMap<>();

    private Prefixes() {}

    /** Returns the prefix if the name has another already, so that each message must carry it; else null. */
    public static @Nullable String declare(String component, String prefix) {
        String first = FIRST.putIfAbsent(component, prefix);
        if (first == null && EventRegistry.isAttached()) {
            JfrWriter.prefix(component, prefix);
        }
        return first == null || first.equals(prefix) ? null : prefix;
    }

    public static Map<String, String> declared() {
        return FIRST;
    }
}
