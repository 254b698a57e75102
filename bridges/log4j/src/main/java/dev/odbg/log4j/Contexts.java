package dev.odbg.log4j;

import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.logging.log4j.ThreadContext;
import org.jspecify.annotations.Nullable;

/** Reads the ThreadContext. Log4j makes a new map for each reading, and odbg is quicker with the same one until it changes. */
final class Contexts {
    /** By thread id. A thread-local would keep odbg's class loader alive. */
    private static final @Nullable Known[] LATEST = new Known[1024];

    private record Known(Map<String, String> values) {}

    private Contexts() {}

    @SuppressWarnings("deprecation")
    static @Nullable Map<String, String> current() {
        Map<String, String> now = ThreadContext.getImmutableContext();
        if (now.isEmpty()) {
            return null;
        }
        int place = (int) Thread.currentThread().getId() & (LATEST.length - 1);
        Known known = LATEST[place];
        if (known == null || !known.values().equals(now)) {
            known = new Known(new LinkedHashMap<>(now));
            LATEST[place] = known;
        }
        return known.values();
    }
}
