package dev.odbg.statement;

import dev.odbg.Span;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.PendingError;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.schema.Uncommitted;
import dev.odbg.offload.ExecutionMode;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Runs the work of a statement that is on, where the JIT cannot inline it and where no error reaches the caller.
 *
 * <p>Statements that are off are free only while the methods in front of them inline, and the JIT stops inlining a
 * method once its own compiled code is large. A method handle in a field that is not final is a call that it never sees
 * through, so those methods stay small however hot the statements that are on become.
 *
 * <p>Each method commits a {@link PendingError} itself: a shared one would take the last of the five frames that
 * {@code jfr print} shows, where those of a method handle are hidden.
 */
@SuppressWarnings("FieldCanBeFinal")
final class OutOfLine {
    private static MethodHandle template = handle(TemplatePath.class, "write");
    private static MethodHandle offload = handle(OffloadLines.class, "write");
    private static MethodHandle launch = handle(OffloadLines.class, "writeLaunch");
    private static MethodHandle find = handle(StatementCache.class, "find");
    private static MethodHandle logger = handle(LoggerCalls.class, "deliver");
    private static MethodHandle run = handle(Runnable.class, "run");
    private static MethodHandle general = handle(Selected.class, "perform");
    private static MethodHandle commit = handle(Uncommitted.class, "commit");
    private static MethodHandle finish = handle(Selected.class, "finish");

    private OutOfLine() {}

    static Span template(
            Selected statement,
            boolean timed,
            @Nullable String text,
            Context context,
            int count,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        try {
            Span span = (Span) template.invokeExact(
                    statement, timed, text, context, count, a, aBits, b, bBits, c, cBits, d, dBits);
            if (span instanceof PendingError error) {
                commit.invokeExact(error.event());
                return (Span) finish.invokeExact(statement, span);
            }
            return span;
        } catch (Throwable e) {
            LostMessages.count(e, text);
            statement.haltIfFatal();
            return Off.SPAN;
        }
    }

    static Span general(Selected statement, Selected.Call call, @Nullable String template, @Nullable Object operand) {
        try {
            Span span = (Span) general.invokeExact(statement, call, template, operand);
            if (span instanceof PendingError error) {
                commit.invokeExact(error.event());
                return (Span) finish.invokeExact(statement, span);
            }
            return span;
        } catch (Throwable e) {
            LostMessages.count(e, template);
            statement.haltIfFatal();
            return Off.SPAN;
        }
    }

    static Selected find(StatementCache cache, int place, long key) throws Throwable {
        return (Selected) find.invokeExact(cache, place, key);
    }

    static Span logger(
            Selected statement,
            @Nullable String template,
            @Nullable Object[] arguments,
            @Nullable Throwable thrown,
            Context context)
            throws Throwable {
        Span span = (Span) logger.invokeExact(statement, template, arguments, thrown, context);
        if (span instanceof PendingError error) {
            commit.invokeExact(error.event());
            return (Span) finish.invokeExact(statement, span);
        }
        return span;
    }

    static void offload(@Nullable Selected statement, OffloadAction action) {
        try {
            offload.invokeExact(statement, action);
        } catch (Throwable e) {
            LostMessages.count(e, null);
        }
    }

    static void launch(
            @Nullable Selected statement,
            @Nullable String kernel,
            int blocksX,
            int blocksY,
            int blocksZ,
            int threadsX,
            int threadsY,
            int threadsZ,
            @Nullable ExecutionMode mode) {
        try {
            launch.invokeExact(statement, kernel, blocksX, blocksY, blocksZ, threadsX, threadsY, threadsZ, mode);
        } catch (Throwable e) {
            LostMessages.count(e, null);
        }
    }

    static void run(Runnable work) {
        try {
            run.invokeExact(work);
        } catch (Throwable e) {
            LostMessages.count(e, null);
        }
    }

    private static MethodHandle handle(Class<?> owner, String name) {
        try {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    return MethodHandles.lookup().unreflect(method);
                }
            }
            throw new NoSuchMethodException(name);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }
}
