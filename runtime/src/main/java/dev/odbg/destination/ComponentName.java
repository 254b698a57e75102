package dev.odbg.destination;

import dev.odbg.argument.ArgumentText;
import org.jspecify.annotations.Nullable;

/**
 * A component as its messages name it.
 *
 * @param prefixInEvents the prefix, if each event must carry it because another component has the same name
 */
public record ComponentName(
        String name, String prefix, @Nullable String prefixInEvents, ConsoleFormat format) {
    /** Also makes the prefix known to recordings. */
    public static ComponentName declare(String name, String prefix, ConsoleFormat format) {
        return new ComponentName(name, prefix, Prefixes.declare(name, prefix), format);
    }

    public static ComponentName plain(String name) {
        return new ComponentName(name, name, null, ConsoleFormat.CLASSIC);
    }

    /** Returns what a logging library prints for a {@code toString} that throws, or null for odbg's own placeholder. */
    public @Nullable String ifToStringThrows() {
        return format == ConsoleFormat.CLASSIC ? null : ArgumentText.LOGGER_FAILURE;
    }
}
