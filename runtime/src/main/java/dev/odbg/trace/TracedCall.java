package dev.odbg.trace;

import dev.odbg.console.Warnings;
import dev.odbg.destination.Destination;
import dev.odbg.destination.Message;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** One call, written in one piece when it ends to the destinations that asked when it began. */
final class TracedCall {
    /** Set while a thread prints a call's values, whose toString may call the traced interface again. */
    private static final ThreadLocal<Boolean> DESCRIBING = new ThreadLocal<>();

    private TracedCall() {}

    static void end(
            Destination begun,
            Method method,
            Object implementation,
            @Nullable Object @Nullable [] arguments,
            @Nullable Object result,
            @Nullable Throwable failure) {
        if (Boolean.TRUE.equals(DESCRIBING.get())) {
            return;
        }
        try {
            begun.stopClock();
            DESCRIBING.set(true);
            begun.write(
                    Message.of(Signature.of(method, implementation.getClass()).describe(arguments, result, failure)));
        } catch (Throwable e) {
            Warnings.swallowed(e);
        } finally {
            DESCRIBING.set(false);
        }
    }
}
