package dev.odbg.scope;

import dev.odbg.Scope;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.text.ScopePath;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** One scope on one thread. The scopes of a thread form a chain from the innermost out. */
public final class OpenScope implements Scope {
    private static final ThreadLocal<OpenScope> INNERMOST = new ThreadLocal<>();

    /** Not volatile: only a thread that has set it can be in a scope. */
    private static boolean everUsed;

    private final String path;
    private final @Nullable Selection raised;
    private final @Nullable OpenScope outer;
    private volatile boolean closed;

    private OpenScope(String path, @Nullable Selection raised, @Nullable OpenScope outer) {
        this.path = path;
        this.raised = raised;
        this.outer = outer;
    }

    public static Scope open(String id, @Nullable String filter) {
        OpenScope outer = current();
        Selection inherited = outer == null ? null : outer.raised;
        String path = outer == null ? id : outer.path + ScopePath.SEPARATOR + id;
        return enter(ScopePath.cut(path), filter == null ? inherited : ScopeFilters.raise(inherited, filter));
    }

    /** Returns the ids of the calling thread's scopes, or null. */
    public static @Nullable String currentPath() {
        OpenScope scope = current();
        return scope == null ? null : scope.path;
    }

    /** Returns what the calling thread's scopes select, or null. */
    public static @Nullable Selection currentlyRaised() {
        OpenScope scope = current();
        return scope == null ? null : scope.raised;
    }

    /** Returns a task that runs in the scope that the calling thread is in now, if any. */
    public static Runnable carry(Runnable task) {
        OpenScope scope = current();
        return scope == null ? task : scope.wrap(task);
    }

    @Override
    public Runnable wrap(Runnable task) {
        return () -> {
            try (Scope again = enter(path, raised)) {
                task.run();
            }
        };
    }

    @Override
    public <T> Callable<T> wrap(Callable<T> task) {
        return () -> {
            try (Scope again = enter(path, raised)) {
                return task.call();
            }
        };
    }

    /** Any thread may close it, in any order: a chain skips what is closed. */
    @Override
    public void close() {
        closed = true;
        OpenScope innermost = current();
        if (innermost == null) {
            INNERMOST.remove();
        } else {
            INNERMOST.set(innermost);
        }
    }

    private static Scope enter(String path, @Nullable Selection raised) {
        if (!everUsed) {
            everUsed = true;
        }
        OpenScope scope = new OpenScope(path, raised, current());
        INNERMOST.set(scope);
        return scope;
    }

    private static @Nullable OpenScope current() {
        OpenScope scope = everUsed ? INNERMOST.get() : null;
        while (scope != null && scope.closed) {
            scope = scope.outer;
        }
        return scope;
    }
}
