package dev.odbg;

import org.jspecify.annotations.Nullable;

/** Builds one message inside {@link Statement#write}. Each destination resolves the gates by its own real level. */
public interface DebugStream {
    /** Adds a value as Java prints it; an array shows its elements. */
    DebugStream add(@Nullable Object value);

    /** Adds {@code 0x} and 16 hex digits. */
    DebugStream pointer(long address);

    /** Shows what follows only if the real level is at least {@code level}. */
    DebugStream ifLevel(int level);

    /** Shows what follows only if the real level is exactly {@code level}. */
    DebugStream onlyLevel(int level);

    /** Shows what follows at every level again. */
    DebugStream resetLevel();

    /** Returns the highest real level of any destination. */
    int level();
}
