package dev.odbg.argument;

import org.jspecify.annotations.Nullable;

/**
 * How the arguments of one call become text.
 *
 * @param ifItThrows stands for a value whose {@code toString} throws, or null for odbg's own placeholder
 * @param heldTemplate the template if the message is only held, so that its text has a budget; else null
 * @param now for that budget, the {@link System#nanoTime} of the call
 */
public record Texts(@Nullable String ifItThrows, @Nullable String heldTemplate, long now) {
    public static final Texts IN_FULL = new Texts(null, null, 0);

    public String of(@Nullable Object value) {
        return ArgumentText.text(
                heldTemplate == null ? value : ArgumentText.snapshot(value, heldTemplate, now, ifItThrows), ifItThrows);
    }

    public String stackTrace(Throwable thrown) {
        return heldTemplate == null
                ? ArgumentText.stackTrace(thrown)
                : ArgumentText.heldStackTrace(thrown, heldTemplate);
    }
}
