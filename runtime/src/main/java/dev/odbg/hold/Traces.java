package dev.odbg.hold;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The trails of the requests that are known by a trace id. Nothing says when one ends, so memory decides. */
final class Traces {
    private static final int MOST_EMPTY = 4_096;

    private static final Map<String, Trail> BY_ID = new ConcurrentHashMap<>();

    /** Trails without memory stay known for a while, to say how many messages they lack. */
    private static final Set<Trail> EMPTY = new LinkedHashSet<>();

    private Traces() {}

    static @Nullable Trail find(String id) {
        return BY_ID.get(id);
    }

    static Trail join(String id, ThreadState thread) {
        Trail trail = BY_ID.get(id);
        if (trail == null) {
            Trail fresh = new Trail(thread.threadId, thread, id, 0);
            trail = Objects.requireNonNullElse(BY_ID.putIfAbsent(id, fresh), fresh);
        }
        if (trail.owner != thread) {
            trail.guest = thread;
        }
        return trail;
    }

    static void emptied(Trail trail) {
        if (trail.traceId != null) {
            synchronized (EMPTY) {
                EMPTY.add(trail);
                if (EMPTY.size() > MOST_EMPTY) {
                    Trail oldest = EMPTY.iterator().next();
                    EMPTY.remove(oldest);
                    BY_ID.remove(oldest.traceId, oldest);
                }
            }
        }
    }

    static void filled(Trail trail) {
        if (trail.traceId != null) {
            synchronized (EMPTY) {
                EMPTY.remove(trail);
                BY_ID.putIfAbsent(trail.traceId, trail);
            }
        }
    }
}
