package dev.odbg.tools.sieve;

import org.jspecify.annotations.Nullable;

/**
 * What is true of every message that a caller has a use for.
 *
 * @param scope the id of one of its scopes, or null for any message
 * @param word stands in its classic lines, or null for any message
 */
public record Wanted(
        long since,
        long until,
        @Nullable String scope,
        @Nullable Word word) {
    public static final Wanted ALL = new Wanted(Long.MIN_VALUE, Long.MAX_VALUE, null, null);

    boolean limitsTime() {
        return since != Long.MIN_VALUE || until != Long.MAX_VALUE;
    }

    boolean limitsContent() {
        return scope != null || word != null;
    }
}
