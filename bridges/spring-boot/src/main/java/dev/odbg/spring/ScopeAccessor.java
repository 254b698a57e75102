package dev.odbg.spring;

import dev.odbg.Scope;
import dev.odbg.bridge.FrameworkScopes;
import io.micrometer.context.ThreadLocalAccessor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets Micrometer's context propagation carry scopes. It follows each {@code setValue} with one {@code restore}. */
public final class ScopeAccessor implements ThreadLocalAccessor<Supplier<Scope>> {
    /** For the service loader. */
    public ScopeAccessor() {}

    @Override
    public Object key() {
        return "odbg.scope";
    }

    @Override
    public @Nullable Supplier<Scope> getValue() {
        Scope scope = FrameworkScopes.current();
        return scope == null ? null : FrameworkScopes.entrance(scope);
    }

    @Override
    public void setValue(Supplier<Scope> entrance) {
        // restore() closes it.
        Scope unused = entrance.get();
    }

    @Override
    public void setValue() {
        FrameworkScopes.enterNone();
    }

    @Override
    public void restore(Supplier<Scope> previous) {
        restore();
    }

    @Override
    public void restore() {
        FrameworkScopes.exit();
    }

    /** The name of {@link #restore()} before version 1.0.3. */
    @Override
    @SuppressWarnings("deprecation")
    public void reset() {
        restore();
    }
}
