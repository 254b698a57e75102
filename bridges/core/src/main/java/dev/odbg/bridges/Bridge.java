package dev.odbg.bridges;

import static java.util.Objects.requireNonNull;

import dev.odbg.bridge.BridgedLogger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One logging library's way into odbg. Whatever fails inside a bridge goes to {@link #failed}, and never to the caller. */
public final class Bridge {
    private static final Set<String> LIBRARIES = ConcurrentHashMap.newKeySet();

    private final String library;
    private final boolean console;
    private final Map<String, LibraryLogger> loggers = new ConcurrentHashMap<>();

    private @Nullable Supplier<? extends @Nullable Map<String, ?>> mdc;

    /** Not volatile: a thread that has yet to see it only fails once more. */
    private boolean aside;

    /** Until there is a logger, odbg has not read its filters. */
    private boolean started;

    /** With {@code console}, messages also go to stderr; without, the library has the console. */
    public Bridge(String library, boolean console) {
        this.library = library;
        this.console = console;
        LIBRARIES.add(library);
    }

    /** Whether a bridge has been made for the library with this name. */
    public static boolean existsFor(String library) {
        return LIBRARIES.contains(library);
    }

    /** Waits until the filters change, or for {@code millis} if that is not 0. Returns the next call's {@code seen}. */
    public static Object awaitOtherFilters(@Nullable Object seen, long millis) throws InterruptedException {
        return BridgedLogger.awaitOtherFilters(seen, millis);
    }

    /** The first thing to ask of a call. For a level that is off everywhere, it costs one read. */
    public boolean mayWant(Severity severity) {
        return (severity.level() == 1 || BridgedLogger.isAnyOn(severity.level()) || !started) && !aside;
    }

    /** odbg starts with the first logger. */
    public LibraryLogger logger(String name) {
        LibraryLogger known = loggers.get(name);
        if (known == null) {
            // Not computeIfAbsent, since odbg's start can log.
            loggers.putIfAbsent(name, new LibraryLogger(name, new BridgedLogger(name, console), this));
            known = requireNonNull(loggers.get(name));
            started = true;
        }
        return known;
    }

    /** Sets how to read the calling thread's MDC, for odbg's own statements too. A changed MDC must be a new map. */
    public void readMdcWith(Supplier<? extends @Nullable Map<String, ?>> reader) {
        mdc = reader;
        BridgedLogger.followMdc(reader);
    }

    /** A lack of heap or stack passes, and costs one message. After anything else, the bridge steps aside for good. */
    public void failed(Throwable cause) {
        if (cause instanceof VirtualMachineError) {
            BridgedLogger.countLost(cause);
        } else if (!aside) {
            aside = true;
            BridgedLogger.warn("the bridge to " + library + " records nothing from now on, because of " + cause);
        }
    }

    /** Returns a library's key-value pairs as a map, or null if there are none. A repeated key keeps its last value. */
    public static <P> @Nullable Map<String, ?> pairs(
            @Nullable List<P> pairs, Function<P, String> key, Function<P, ?> value) {
        if (pairs == null) {
            return null;
        }
        Map<String, Object> map = new LinkedHashMap<>();
        pairs.forEach(pair -> map.put(key.apply(pair), value.apply(pair)));
        return map;
    }

    @Nullable
    Map<String, ?> mdc() {
        return mdc == null ? null : mdc.get();
    }
}
