package dev.odbg.bridge;

import dev.odbg.Statement;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.LostMessages;
import dev.odbg.events.message.Form;
import dev.odbg.scope.Mdc;
import dev.odbg.startup.Startup;
import dev.odbg.statement.LoggerCalls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One logger of a logging library. Its name is the component. */
public final class BridgedLogger {
    /** SLF4J's levels, by its own numbers. */
    private static final int TRACE = 0;

    private static final int DEBUG = 10;
    private static final int INFO = 20;
    private static final int WARN = 30;

    private final LoggerCalls calls;

    /** With {@code console}, messages also go to stderr; without, the library has the console. */
    public BridgedLogger(String name, boolean console) {
        Startup.ensure();
        calls = LoggerCalls.of(name, console ? ConsoleFormat.LONG : ConsoleFormat.NONE);
    }

    /** Returns the statement for a call at one of SLF4J's levels. A marker's name is the type of a debug message. */
    public Statement at(int level, @Nullable String marker) {
        if (level <= DEBUG) {
            return calls.debug(level == TRACE ? 3 : 2, marker);
        }
        return calls.notice(kindOf(level), true);
    }

    /** Like {@link #at}, for a call that the library drops: even INFO and above are then on only if a filter selects the logger. */
    public Statement dropped(int level, @Nullable String marker) {
        return level <= DEBUG ? at(level, marker) : calls.notice(kindOf(level), false);
    }

    /** Lets odbg's own statements see the calling thread's MDC, for as long as the caller keeps {@code mdc}. */
    public static void followMdc(Supplier<? extends @Nullable Map<String, ?>> mdc) {
        Mdc.follow(mdc);
    }

    private static Form.Kind kindOf(int level) {
        return level == INFO ? Form.Kind.MESSAGE : level == WARN ? Form.Kind.WARNING : Form.Kind.FAILURE;
    }

    /** Writes one call. The maps' values may be null. A changed MDC must be a new map. */
    public static void write(
            Statement statement,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            @Nullable Map<String, ?> mdc,
            @Nullable Map<String, ?> keyValues) {
        try {
            LoggerCalls.write(statement, template, arguments, thrown, Mdc.of(mdc, keyValues));
        } catch (Throwable e) {
            LostMessages.count(e, template);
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
}
