package dev.odbg.scope;

import static java.util.Objects.requireNonNull;

import dev.odbg.Scope;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.ScopePath;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One scope on one thread. The scopes of a thread form a chain from the innermost out, which only it changes. */
public final class OpenScope implements Scope {
    private static final ThreadLocal<OpenScope> INNERMOST = new ThreadLocal<>();

    /** Not volatile: only a thread that has set it can be in a scope. */
    private static boolean everUsed;

    /**
     * What a scope and those around it give to a message.
     *
     * @param request the watcher of the outermost
     */
    private record Stamp(
            @Nullable String path,
            @Nullable Selection raised,
            @Nullable ScopeWatcher request) {
        static final Stamp NONE = new Stamp(null, null, null);

        Stamp inner(String id, @Nullable String filter, ScopeWatcher watcher) {
            return new Stamp(
                    ScopePath.cut(path == null ? id : path + ScopePath.SEPARATOR + id),
                    filter == null ? raised : ScopeFilters.raise(raised, filter),
                    request == null ? watcher : request);
        }

        Stamp toCarry() {
            if (request != null) {
                request.willBeCarried();
            }
            return this;
        }

        Scope carryHere() {
            if (request != null) {
                request.carried(true);
            }
            return enter(null, null, null, this, current());
        }

        Runnable wrap(Runnable task) {
            return () -> {
                try (Scope again = carryHere()) {
                    task.run();
                }
            };
        }
    }

    /** Null for a scope that was carried here, whose stamp owes nothing to this thread's other scopes. */
    private final @Nullable String id;

    private final @Nullable String filter;
    private final @Nullable ScopeWatcher watcher;

    /** Shared by the chain: whether one of its scopes was closed out of turn, or by another thread. */
    private final AtomicBoolean hasGaps;

    private Stamp stamp;
    private @Nullable OpenScope outer;
    private boolean closed;

    /** Whether its thread has left it, which may be before it closes. */
    private boolean left;

    private OpenScope(
            @Nullable String id,
            @Nullable String filter,
            @Nullable ScopeWatcher watcher,
            Stamp stamp,
            @Nullable OpenScope outer) {
        this.id = id;
        this.filter = filter;
        this.watcher = watcher;
        this.stamp = stamp;
        this.outer = outer;
        this.hasGaps = outer == null ? new AtomicBoolean() : outer.hasGaps;
    }

    public static Scope open(String id, @Nullable String filter, ScopeWatcher watcher) {
        OpenScope outer = current();
        return enter(id, filter, watcher, stampOf(outer).inner(id, filter, watcher), outer);
    }

    /** Returns the ids of the calling thread's scopes, else the trace id of a message with this context, or null. */
    public static @Nullable String pathOrTraceId(Context context) {
        String path = stampOf(current()).path();
        return path != null ? path : Mdc.traceId(context);
    }

    /** Returns what the calling thread's scopes select, or null. */
    public static @Nullable Selection currentlyRaised() {
        OpenScope scope = current();
        return scope == null ? null : scope.stamp.raised();
    }

    /** Returns the policy for the calling thread. */
    public static Policy policy() {
        Selection raised = currentlyRaised();
        return raised == null ? Thresholds.policy() : Thresholds.policy().raisedBy(raised);
    }

    /** Returns a task that runs in the calling thread's present scope, or in none: its runner may be in another. */
    public static Runnable carry(Runnable task) {
        return stampOf(current()).toCarry().wrap(task);
    }

    /** Returns a way for any thread to enter this scope, until it closes what it gets. */
    public Supplier<Scope> entrance() {
        return freshStamp().toCarry()::carryHere;
    }

    /** Puts the calling thread in no scope, as for a task that was carried from outside any. */
    public static void enterNone() {
        Stamp.NONE.carryHere();
    }

    /** Closes the latest scope that was carried to the calling thread. */
    public static void closeCarried() {
        OpenScope scope = current();
        while (scope != null && scope.id != null) {
            scope = scope.outer;
        }
        if (scope != null) {
            scope.close();
        }
    }

    @Override
    public Runnable wrap(Runnable task) {
        return freshStamp().toCarry().wrap(task);
    }

    @Override
    public <T> Callable<T> wrap(Callable<T> task) {
        Stamp carried = freshStamp().toCarry();
        return () -> {
            try (Scope again = carried.carryHere()) {
                return task.call();
            }
        };
    }

    @Override
    public void fail() {
        ScopeWatcher request = freshStamp().request();
        if (request != null) {
            Objects.requireNonNullElse(watcher, request).fail(request);
        }
    }

    @Override
    public void label(String label) {
        ScopeWatcher labelled = watcher != null ? watcher : stamp.request();
        if (labelled != null) {
            labelled.label(ScopePath.cut(String.valueOf(label)));
        }
    }

    /** Returns the ids from the outermost scope to this one. Null for a task that was carried from outside any. */
    public @Nullable String path() {
        return stamp.path();
    }

    /** Returns the watcher of the outermost scope, which is null if the path is. */
    public @Nullable ScopeWatcher request() {
        return stamp.request();
    }

    /** Any thread may close it, in any order. */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        Stamp last = freshStamp();
        if (watcher != null) {
            watcher.close(requireNonNull(last.request()), requireNonNull(last.path()));
        } else if (last.request() != null) {
            last.request().carried(false);
        }
        closed = true;
        leave();
    }

    /** Takes the scope off its thread. It stays open. */
    public void leave() {
        if (left) {
            return;
        }
        left = true;
        if (INNERMOST.get() == this) {
            INNERMOST.set(outer);
        } else {
            hasGaps.set(true);
        }
    }

    private static Scope enter(
            @Nullable String id,
            @Nullable String filter,
            @Nullable ScopeWatcher watcher,
            Stamp stamp,
            @Nullable OpenScope outer) {
        if (!everUsed) {
            everUsed = true;
        }
        OpenScope scope = new OpenScope(id, filter, watcher, stamp, outer);
        INNERMOST.set(scope);
        return scope;
    }

    /** On its own thread, this first drops what the scopes that closed around it gave. */
    private Stamp freshStamp() {
        current();
        return stamp;
    }

    private static Stamp stampOf(@Nullable OpenScope scope) {
        return scope == null ? Stamp.NONE : scope.stamp;
    }

    /** Returns the calling thread's innermost scope. */
    public static @Nullable OpenScope current() {
        OpenScope scope = everUsed ? INNERMOST.get() : null;
        return scope != null && scope.hasGaps.get() ? scope.closeGaps() : scope;
    }

    /** Links the scopes that are still open, without the ids and levels of the others. Returns the innermost. */
    private @Nullable OpenScope closeGaps() {
        // Also a read, so that it sees the closing of every scope whose mark it clears.
        hasGaps.getAndSet(false);
        Deque<OpenScope> open = new ArrayDeque<>();
        for (OpenScope scope = this; scope != null; scope = scope.outer) {
            if (!scope.left) {
                open.push(scope);
            }
        }
        OpenScope innermost = null;
        for (OpenScope scope : open) {
            scope.outer = innermost;
            if (scope.id != null && scope.watcher != null) {
                scope.stamp = stampOf(innermost).inner(scope.id, scope.filter, scope.watcher);
            }
            innermost = scope;
        }
        INNERMOST.set(innermost);
        return innermost;
    }
}
