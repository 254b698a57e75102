package dev.odbg.argument;

import org.jspecify.annotations.Nullable;

/**
 * How the arguments of one call become text.
 *
 * @param ifItThrows stands for a value whose {@code toString} throws, or null for odbg's own placeholder
 * @param heldTemplate the template if the message is only held, so that its text has a budget; else null
 */
public record Texts(@Nullable String ifItThrows, @Nullable String heldTemplate) {
    public String of(@Nullable Object value) {
        return ArgumentText.text(
                heldTemplate == null
                        ? value
                        : ArgumentText.snapshot(value, heldTemplate, System.nanoTime(), ifItThrows),
                ifItThrows);
    }

    public String stackTrace(Throwable thrown) {
        return heldTemplate == null
                ? ArgumentText.stackTrace(thrown)
                : ArgumentText.heldStackTrace(thrown, heldTemplate);
    }
}
