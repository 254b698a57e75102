package dev.odbg.bridge;

import dev.odbg.Statement;
import dev.odbg.console.Warnings;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.LostMessages;
import dev.odbg.events.message.Form;
import dev.odbg.policy.Ceiling;
import dev.odbg.policy.OwnGuards;
import dev.odbg.policy.Thresholds;
import dev.odbg.scope.Mdc;
import dev.odbg.startup.Startup;
import dev.odbg.statement.LoggerCalls;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One logger of a logging library. Its name is the component. */
public final class BridgedLogger {
    private final LoggerCalls calls;

    /** With {@code console}, messages also go to stderr; without, the library has the console. */
    public BridgedLogger(String name, boolean console) {
        Startup.ensure();
        calls = LoggerCalls.of(name, console ? ConsoleFormat.LONG : ConsoleFormat.NONE);
    }

    /** Whether any logger may have a debug message of this level on. The JIT folds this to a constant. */
    public static boolean isAnyOn(int level) {
        return level <= Ceiling.level();
    }

    /** Waits until the filters change, or for {@code millis} if that is not 0. Returns the next call's {@code seen}. */
    public static Object awaitOtherFilters(@Nullable Object seen, long millis) throws InterruptedException {
        return Thresholds.awaitOther(seen, millis);
    }

    /** A marker's name is the type of the message. */
    public Statement debug(int level, @Nullable String marker) {
        return calls.debug(level, marker);
    }

    /** A notice that the library has not {@code written} is on only if a filter selects the logger. */
    public Statement message(boolean written) {
        return calls.notice(Form.Kind.MESSAGE, written);
    }

    /** See {@link #message}. */
    public Statement warning(boolean written) {
        return calls.notice(Form.Kind.WARNING, written);
    }

    /** See {@link #message}. */
    public Statement error(boolean written) {
        return calls.notice(Form.Kind.FAILURE, written);
    }

    /** Whether the statement is on, and its messages go nowhere unless their request fails. */
    public static boolean isOnlyHeld(Statement statement) {
        return LoggerCalls.isOnlyHeld(statement);
    }

    /** Has {@code odbg status} list a logger whose guards answer as they would without odbg. */
    public static void noteOwnGuards(String logger) {
        OwnGuards.add(logger);
    }

    /** Writes one of odbg's warnings, once. */
    public static void warn(String text) {
        Warnings.once(text);
    }

    /** Counts a message that was lost for want of heap or stack. */
    public static void countLost(Throwable cause) {
        LostMessages.count(cause, null);
    }

    /** Lets odbg's own statements see the calling thread's MDC, for as long as the caller keeps {@code mdc}. */
    public static void followMdc(Supplier<? extends @Nullable Map<String, ?>> mdc) {
        Mdc.follow(mdc);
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
}
