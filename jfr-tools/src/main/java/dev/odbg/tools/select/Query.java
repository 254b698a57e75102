package dev.odbg.tools.select;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.sieve.Wanted;
import dev.odbg.tools.sieve.Word;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the user wants to see.
 *
 * @param refilter the settings to filter with, or null to show what was recorded as it was
 * @param threads names and ids, or null for all threads
 * @param scope a scope's id, or null for all messages
 * @param tail how many of the last messages, or -1 for all
 */
public record Query(
        @Nullable Selection refilter,
        long since,
        long until,
        @Nullable Pattern threads,
        @Nullable String scope,
        @Nullable Pattern grep,
        int before,
        int after,
        long tail) {
    public static final Query EVERYTHING = new Query(null, Long.MIN_VALUE, Long.MAX_VALUE, null, null, null, 0, 0, -1);

    public Query between(long from, long to) {
        return new Query(refilter, from, to, threads, scope, grep, before, after, tail);
    }

    /** These are easy to mistype, so an empty result gets a hint. */
    public boolean limitsTimeThreadOrScope() {
        return since != Long.MIN_VALUE || until != Long.MAX_VALUE || threads != null || scope != null;
    }

    public boolean hasContext() {
        return grep != null && (before > 0 || after > 0);
    }

    /** Returns what every message has that this can show. The context of a match need not have its word. */
    public Wanted wanted() {
        return new Wanted(
                since,
                until,
                scope == null ? null : path -> ScopePath.has(path, scope),
                grep == null || hasContext() ? null : Word.requiredBy(grep));
    }

    /** Leaves out the chunks that lie outside the time range. */
    public List<Chunk> chunksInRange(List<Chunk> chunks) {
        long slack = Chunk.LATE_COMMIT_NANOS;
        return chunks.stream()
                .filter(chunk -> chunk.end() + slack >= since && chunk.start() - slack <= until)
                .toList();
    }
}
