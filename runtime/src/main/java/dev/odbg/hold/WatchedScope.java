package dev.odbg.hold;

import dev.odbg.destination.LostMessages;
import dev.odbg.destination.ScopeClock;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.scope.OpenScope;
import dev.odbg.scope.ScopeWatcher;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/** Follows one scope: whether it fails or is slow, and, if it is a request, its held messages. */
public final class WatchedScope implements ScopeWatcher {
    /** For so long after a request's scope has closed, an error on that thread is the request's. */
    private static final long JUST_AFTER_NANOS = 500_000_000;

    private static final AtomicIntegerFieldUpdater<WatchedScope> CARRIED =
            AtomicIntegerFieldUpdater.newUpdater(WatchedScope.class, "carriedNow");

    /** Stands for the source in the statement of a labelled scope. */
    private static final String LABELS = "scope";

    private final String id;
    private final boolean timed;
    private final long openedAt;

    /** Null if nothing was recording, or once it has been written. */
    private @Nullable ScopeClock clock;

    private volatile @Nullable Trail trail;
    private volatile int carriedNow;
    private boolean everCarried;
    private volatile boolean closed;
    private long closedAt;
    private String path;
    private volatile boolean failed;
    private boolean slow;
    private volatile @Nullable String label;
    private volatile boolean releasesAtClose;

    /** The trace id that its messages had, by which a later error can show that it is another request's. */
    @Nullable
    String traceId;

    public WatchedScope(String id) {
        Policy policy = Thresholds.policy();
        this.id = id;
        this.path = id;
        this.timed = policy.isRecording() || policy.holds();
        this.clock = policy.isRecording() ? ScopeClock.start() : null;
        this.openedAt = timed ? System.nanoTime() : 0;
    }

    /** Returns the calling thread's request, if that is a scope. */
    static @Nullable WatchedScope current() {
        OpenScope scope = OpenScope.current();
        return scope == null ? null : (WatchedScope) scope.request();
    }

    /** Returns the request that the calling thread has just closed, unless this trace id shows that it is in another. */
    static @Nullable WatchedScope justClosed(@Nullable String trace) {
        WatchedScope scope = ThreadStates.current().closed;
        return scope != null
                        && scope.isJustClosed()
                        && (trace == null || trace.equals(scope.id) || trace.equals(scope.traceId))
                ? scope
                : null;
    }

    @Override
    public void fail(ScopeWatcher request) {
        WatchedScope whole = (WatchedScope) request;
        try {
            String kind = label;
            if (kind == null || releasesAtClose || Release.isInTurn(whole.trail, LABELS, kind, whole.path)) {
                releasesAtClose = true;
                whole.releasesAtClose = true;
                Release.of(whole.trail);
            }
            markFailed();
            whole.markFailed();
        } catch (Throwable e) {
            LostMessages.count(e, null);
        }
    }

    @Override
    public void close(ScopeWatcher request, String itsPath) {
        try {
            path = itsPath;
            Policy policy = Thresholds.policy();
            if (timed || policy.holds()) {
                closeTimed((WatchedScope) request, policy);
            } else {
                closed = true;
            }
        } catch (Throwable e) {
            closed = true;
            LostMessages.count(e, null);
        }
    }

    @Override
    public void label(String text) {
        label = text;
    }

    @Override
    public void willBeCarried() {
        everCarried = true;
    }

    @Override
    public void carried(boolean begins) {
        CARRIED.addAndGet(this, begins ? 1 : -1);
    }

    /** An open span may be closed by any thread at any time, as a task may be run. */
    void spanOpens() {
        carried(true);
    }

    void spanCloses() {
        carried(false);
    }

    boolean isInUse() {
        return !closed || carriedNow > 0;
    }

    boolean isJustClosed() {
        return System.nanoTime() - closedAt < JUST_AFTER_NANOS;
    }

    String path() {
        return path;
    }

    long closedAt() {
        return closedAt;
    }

    @Nullable
    Trail trailIfAny() {
        return trail;
    }

    Trail trail() {
        Trail known = trail;
        return known != null ? known : startTrail();
    }

    /** A scope that has closed already gets its event now. */
    void markFailed() {
        failed = true;
        if (closed) {
            writeEvent();
        }
    }

    private void closeTimed(WatchedScope request, Policy policy) {
        closedAt = System.nanoTime();
        slow = timed && closedAt - openedAt >= policy.requested().hold().slowNanos();
        if (slow || releasesAtClose) {
            Release.of(request.trail);
        }
        ScopeClock running = clock;
        if (running != null) {
            running.stop();
        }
        closed = true;
        if (slow || failed) {
            writeEvent();
        }
        if (request == this && policy.holds()) {
            ThreadState thread = ThreadStates.current();
            Trail unclaimed = giveUpTrail(thread);
            if (unclaimed != null) {
                unclaimed.shrink(0);
            }
            thread.closed = this;
        }
    }

    private void writeEvent() {
        ScopeClock stopped;
        synchronized (this) {
            stopped = clock;
            clock = null;
        }
        if (stopped != null) {
            stopped.write(id, label, path, failed, slow);
        }
    }

    private synchronized Trail startTrail() {
        Trail started = trail;
        if (started == null) {
            ThreadState thread = ThreadStates.current();
            started = giveUpTrail(thread);
            started = started == null ? new Trail(thread.threadId, null, null, 0) : started;
            started.passTo(this);
            trail = started;
        }
        return started;
    }

    /** Ends the claim of the scope that the thread closed last, and returns its trail if nothing else can reach that. */
    private static @Nullable Trail giveUpTrail(ThreadState thread) {
        WatchedScope before = thread.closed;
        thread.closed = null;
        Trail free = before == null || before.everCarried || before.isInUse() ? null : before.trail;
        if (before == null || free == null || free.ownerId != thread.threadId) {
            return null;
        }
        before.trail = null;
        return free;
    }
}
