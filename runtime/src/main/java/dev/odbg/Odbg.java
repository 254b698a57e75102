package dev.odbg;

import dev.odbg.control.Jfr;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.settings.Variable;
import dev.odbg.hold.WatchedScope;
import dev.odbg.policy.OpenCapture;
import dev.odbg.policy.Thresholds;
import dev.odbg.scope.OpenScope;
import dev.odbg.startup.Startup;
import dev.odbg.statement.Component;
import dev.odbg.trace.Tracer;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Where a program gets its components, and changes what is selected.
 *
 * <pre>{@code
 * static final DebugChannel INIT = Odbg.component("omptarget").channel(DebugType.INIT);
 *
 * INIT.at(3).log("{} devices were initialized", count);
 * }</pre>
 *
 * <p>The first call reads the environment. A change of filter or mask holds at once on every thread; it makes the JIT
 * compile the code around statements again, so it is for operators and tests, not for each request.
 */
public final class Odbg {
    private Odbg() {}

    /** Returns the component with this name, whose debug lines start with the name. */
    public static DebugComponent component(String name) {
        return component(name, name);
    }

    /** Returns the component that filters know as {@code name}, whose debug lines start with {@code debugPrefix}. */
    public static DebugComponent component(String name, String debugPrefix) {
        Startup.ensure();
        return Component.of(String.valueOf(name), String.valueOf(debugPrefix));
    }

    /**
     * Replaces the environment's filter. Recordings keep their own.
     *
     * @throws IllegalArgumentException if the filter has a bad name or level; the old filter then stays
     */
    public static void setFilter(String filter) {
        Filter parsed = Filter.parse(Variable.clean(filter));
        Startup.ensure();
        Thresholds.setFilter(parsed);
        Jfr.programChanged();
    }

    /** Whether the program's filter, or that of a running recording, selects anything, to be written or held. */
    public static boolean isDebugEnabled() {
        Startup.ensure();
        return Thresholds.policy().requested().wanted().highestLevel() != Filter.NONE;
    }

    /** Replaces the mask of {@link InfoFlags} that selects info lines, for every component. */
    public static void setInfoFlags(int flags) {
        Startup.ensure();
        Thresholds.setInfoMask(flags);
        Jfr.programChanged();
    }

    /** Returns the program's mask: the last one set, else {@code LIBOMPTARGET_INFO}. Recordings do not change it. */
    public static int infoFlags() {
        Startup.ensure();
        return Thresholds.policy().program().selection().infoMask();
    }

    /**
     * Returns an {@code api} that calls {@code implementation}, and traces each call while {@code OFFLOAD_TRACE} or a
     * recording asks. Otherwise a call costs what one through a {@link java.lang.reflect.Proxy} costs. Tracing records
     * arguments and results: mark secrets with {@link Redacted}.
     *
     * @throws IllegalArgumentException if {@code api} is not an interface that a proxy can implement
     */
    public static <T> T trace(Class<T> api, T implementation) {
        Startup.ensure();
        return Tracer.wrap(api, implementation);
    }

    /** Opens a scope: until it closes, what this thread records carries the id. */
    public static Scope scope(String id) {
        return scope(id, null);
    }

    /**
     * Opens a scope in which the filter counts beside the program's, for this thread only. Only a filter's first use
     * makes the JIT compile again; from then on, statements that it selects cost a thread-local look-up on every thread.
     * A bad entry gets a warning.
     */
    public static Scope scope(String id, @Nullable String filter) {
        Startup.ensure();
        return OpenScope.open(String.valueOf(id), filter, new WatchedScope(String.valueOf(id)));
    }

    /** Returns an executor that runs each task in the scope that its submitter was in. */
    public static Executor carryScopes(Executor executor) {
        return task -> executor.execute(OpenScope.carry(task));
    }

    /**
     * Starts to collect the messages that the filter selects, with the notices and the info lines of the program's mask.
     * It needs no recording, and changes no other destination.
     *
     * @throws IllegalArgumentException if the filter has a bad name or level
     */
    public static Capture capture(String filter) {
        Filter parsed = Filter.parse(Variable.clean(filter));
        Startup.ensure();
        return OpenCapture.open(parsed);
    }
}
