package dev.odbg.destination;

import java.util.Arrays;

/**
 * Knows which templates are in JFR's pool of strings in the current chunk. It keeps only their hashes, so templates that
 * are no constants take no memory, and a wrong answer costs only bytes.
 */
public final class PooledTemplates {
    /** JFR writes shorter strings as they are, and needs no help with longer ones. */
    private static final int SHORTEST = 17;

    private static final int LONGEST = 128;

    /** Pairs of places. Each has 0, a hash that is even for a template that was seen once, or that hash plus one. */
    private static final int[] HASHES = new int[1 << 14];

    private PooledTemplates() {}

    /** JDK 17 empties the pool with each chunk. */
    public static void forget() {
        Arrays.fill(HASHES, 0);
    }

    /** Returns true once in a chunk, at the template's second use. A short one counts if its component is long. */
    static boolean isDue(String template, String component) {
        int length = template.length();
        if (length > LONGEST || (length < SHORTEST && component.length() < SHORTEST)) {
            return false;
        }
        int seen = (template.hashCode() * 0x9e3779b9 + component.hashCode() * 0x85ebca6b) & ~1;
        int first = (seen >>> 19) * 2;
        int pooled = seen + 1;
        if (HASHES[first] == pooled || HASHES[first + 1] == pooled) {
            return false;
        }
        // The first place stays with whichever came first, and the second goes to the latest unless it is pooled.
        int place = HASHES[first] == seen
                        || HASHES[first] == 0
                        || ((HASHES[first + 1] & 1) == 1 && (HASHES[first] & 1) == 0)
                ? first
                : first + 1;
        boolean again = HASHES[place] == seen;
        if ((HASHES[place] & 1) == 0) {
            HASHES[place] = again ? pooled : seen;
        }
        return again;
    }
}
