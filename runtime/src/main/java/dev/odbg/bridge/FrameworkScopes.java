package dev.odbg.bridge;

import dev.odbg.Scope;
import dev.odbg.scope.OpenScope;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Scopes for a framework that moves a request between threads by callbacks, where no task can be wrapped. */
public final class FrameworkScopes {
    private FrameworkScopes() {}

    /** Returns the calling thread's innermost scope, or null. */
    public static @Nullable Scope current() {
        OpenScope scope = OpenScope.current();
        return scope == null || scope.path() == null ? null : scope;
    }

    /** Returns a way for any thread to enter the scope, until it closes what it gets. */
    public static Supplier<Scope> entrance(Scope scope) {
        return ((OpenScope) scope).entrance();
    }

    /** Takes the scope off the thread that opened it. It stays open until some thread closes it. */
    public static void leave(Scope scope) {
        ((OpenScope) scope).leave();
    }

    /** Puts the calling thread in no scope, until {@link #exit}. */
    public static void enterNone() {
        OpenScope.enterNone();
    }

    /** Undoes the calling thread's latest use of an entrance, or of {@link #enterNone}. */
    public static void exit() {
        OpenScope.closeCarried();
    }
}
