package dev.odbg.statement;

import dev.odbg.console.Warnings;
import dev.odbg.events.text.BoundedText;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the work of a statement that is on, where the JIT cannot inline it and where no error reaches the caller.
 *
 * <p>Statements that are off are free only while the methods in front of them inline, and the JIT stops inlining a
 * method once its own compiled code is large. A method handle in a field that is not final is a call that it never sees
 * through, so those methods stay small however hot the statements that are on become.
 */
@SuppressWarnings("FieldCanBeFinal")
final class OutOfLine {
    private static MethodHandle log = find("logTemplate");
    private static MethodHandle run = find("runWork");
    private static MethodHandle get = find("getResult");

    private OutOfLine() {}

    static void log(
            Selected statement,
            @Nullable String template,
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
            log.invokeExact(statement, template, count, a, aBits, b, bBits, c, cBits, d, dBits);
        } catch (Throwable e) {
            Warnings.swallowed(e);
        }
    }

    static void run(Runnable work) {
        try {
            run.invokeExact(work);
        } catch (Throwable e) {
            Warnings.swallowed(e);
        }
    }

    @SuppressWarnings("unchecked")
    static <T> T get(Supplier<T> work, T ifItFails) {
        try {
            return (T) (Object) get.invokeExact(work);
        } catch (Throwable e) {
            Warnings.swallowed(e);
            return ifItFails;
        }
    }

    /** The main path: a template and up to four arguments, straight into an event. */
    static void logTemplate(
            Selected statement,
            @Nullable String template,
            int count,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        Route route = statement.route();
        Route.Recorded recorded = route.recorded();
        Object last = count == 4 ? d : count == 3 ? c : count == 2 ? b : a;
        if (recorded == null
                || recorded.rendered()
                || route.live() != null
                || template == null
                || last instanceof Throwable) {
            @Nullable
            Object[] all = {
                Unboxed.value(a, aBits), Unboxed.value(b, bBits), Unboxed.value(c, cBits), Unboxed.value(d, dBits)
            };
            statement.deliver(Arguments.content(template, all, count));
            return;
        }
        String arg1 = count > 0 ? Unboxed.text(a, aBits) : null;
        String arg2 = count > 1 ? Unboxed.text(b, bBits) : null;
        String arg3 = count > 2 ? Unboxed.text(c, cBits) : null;
        String arg4 = count > 3 ? Unboxed.text(d, dBits) : null;
        if (template.length() + length(arg1) + length(arg2) + length(arg3) + length(arg4) > BoundedText.LIMIT) {
            statement.deliver(Arguments.content(template, new @Nullable Object[] {arg1, arg2, arg3, arg4}, count));
            return;
        }
        recorded.writer()
                .write(route.level(), route.component(), template, arg1, arg2, arg3, arg4, recorded.plainForm(), null);
    }

    static void runWork(Runnable work) {
        work.run();
    }

    static Object getResult(Supplier<?> work) {
        return work.get();
    }

    private static long length(@Nullable String text) {
        return text == null ? 0 : text.length();
    }

    private static MethodHandle find(String name) {
        try {
            for (Method method : OutOfLine.class.getDeclaredMethods()) {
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
