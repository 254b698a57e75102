package dev.odbg.events.message;

import org.jspecify.annotations.Nullable;

/** How an imported line was written, where odbg would write its prefix or its text otherwise. */
public record Spelling(@Nullable String prefix, @Nullable String text) {
    public static final Spelling USUAL = new Spelling(null, null);
}
