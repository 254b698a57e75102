package dev.odbg.hold;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** What holding knows of one thread: its own trail, that of its trace, and the scope that it closed last. */
final class ThreadState {
    final long threadId;

    @Nullable
    WatchedScope closed;

    @Nullable
    Trail own;

    private final WeakReference<Thread> thread;
    private @Nullable String traceId;
    private @Nullable Trail trace;

    /** For the calling thread, which has lost so many messages that no release has named yet. */
    ThreadState(long threadId, long lacking) {
        this.threadId = threadId;
        this.thread = new WeakReference<>(Thread.currentThread());
        if (lacking > 0) {
            own = new Trail(threadId, this, null, lacking);
        }
    }

    /** Returns the trail for a message outside any scope. */
    @SuppressWarnings("ReferenceEquality")
    Trail trail(@Nullable String id) {
        if (id != traceId) {
            trace = id == null ? null : Traces.join(id, this);
            traceId = id;
        }
        if (trace != null) {
            return trace;
        }
        if (own == null) {
            own = new Trail(threadId, this, null, 0);
        }
        return own;
    }

    /** Other threads ask this, and a stale answer only changes which trail gives way first. */
    boolean isIn(Trail trail) {
        return (trail == own || trail == trace) && isAlive();
    }

    boolean isAlive() {
        Thread alive = thread.get();
        return alive != null && alive.isAlive();
    }

    /** Whether a later error of this thread could release anything. */
    boolean hasDetail() {
        Trail trail = own;
        WatchedScope scope = closed;
        return (trail != null && trail.bytes() > 0) || (scope != null && scope.isJustClosed());
    }
}
