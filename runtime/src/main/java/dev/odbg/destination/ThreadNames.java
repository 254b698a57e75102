package dev.odbg.destination;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Knows which name each thread last had in the current chunk. JFR itself keeps the one that it saw first. */
public final class ThreadNames {
    private record Known(long id, String name) {}

    /** By thread id. Two threads that share a place only cost each other an event. */
    private static final @Nullable Known[] KNOWN = new Known[4096];

    private ThreadNames() {}

    /** A chunk must be readable alone. */
    public static void forget() {
        Arrays.fill(KNOWN, null);
    }

    /** Returns the calling thread's name if the chunk may not have it yet, else null. */
    @SuppressWarnings({"deprecation", "ReferenceEquality"})
    static @Nullable String ifNew() {
        Thread thread = Thread.currentThread();
        String name = thread.getName();
        long id = thread.getId();
        int place = (int) id & (KNOWN.length - 1);
        Known known = KNOWN[place];
        if ((known != null && known.name() == name && known.id() == id) || name.isEmpty()) {
            return null;
        }
        KNOWN[place] = new Known(id, name);
        return name;
    }
}
