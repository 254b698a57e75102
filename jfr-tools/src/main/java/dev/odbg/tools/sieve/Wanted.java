package dev.odbg.tools.sieve;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is true of every message that a caller has a use for.
 *
 * @param scope holds for the ids of its scopes, which are null without any; or null for any message
 * @param word stands in its classic lines, or null for any message
 */
public record Wanted(
        long since,
        long until,
        @Nullable Predicate<@Nullable String> scope,
        @Nullable Word word,
        boolean isError) {
    public static final Wanted ALL = new Wanted(Long.MIN_VALUE, Long.MAX_VALUE, null, null);

    public static final Wanted NOTHING = new Wanted(Long.MAX_VALUE, Long.MIN_VALUE, null, null);

    public static Wanted inScopes(Predicate<@Nullable String> scope) {
        return new Wanted(Long.MIN_VALUE, Long.MAX_VALUE, scope, null);
    }

    public Wanted(long since, long until, @Nullable Predicate<@Nullable String> scope, @Nullable Word word) {
        this(since, until, scope, word, false);
    }

    public Wanted onlyErrors() {
        return new Wanted(since, until, scope, word, true);
    }

    public boolean isAll() {
        return !limitsTime() && scope == null && word == null && !isError;
    }

    boolean limitsTime() {
        return since != Long.MIN_VALUE || until != Long.MAX_VALUE;
    }
}
