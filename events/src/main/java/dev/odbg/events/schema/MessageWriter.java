package dev.odbg.events.schema;

import org.jspecify.annotations.Nullable;

/** Commits one message. It names no JFR class, so code that holds one loads without the {@code jdk.jfr} module. */
public interface MessageWriter {
    void write(
            int level,
            String component,
            String message,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4,
            @Nullable String form,
            @Nullable String scope);
}
