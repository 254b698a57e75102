package dev.odbg.events.message;

import org.jspecify.annotations.Nullable;

/** The {@code scope} field: the ids of nested scopes, from the outermost in. */
public final class ScopePath {
    public static final String SEPARATOR = " > ";

    /** Every message repeats the path, and scopes that are never closed would make it grow without end. */
    private static final int LONGEST = 1_000;

    private ScopePath() {}

    /** Keeps the inner end of a path that is too long. */
    public static String cut(String path) {
        return path.length() <= LONGEST ? path : path.substring(path.length() - LONGEST);
    }

    public static boolean has(@Nullable String path, String id) {
        return path != null && (SEPARATOR + path + SEPARATOR).contains(SEPARATOR + id + SEPARATOR);
    }

    /** Returns the id of the outermost scope. */
    public static String root(String path) {
        int end = path.indexOf(SEPARATOR);
        return end < 0 ? path : path.substring(0, end);
    }
}
