package dev.odbg.trace;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Warnings;
import dev.odbg.policy.Ceiling;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Passes each call on, and traces it while someone asks. */
public record Tracer(Class<?> api, Object implementation) implements InvocationHandler {
    public static <T> T wrap(Class<T> api, T implementation) {
        Tracer tracer = new Tracer(api, api.cast(requireNonNull(implementation, "implementation")));
        T proxy = api.cast(Proxy.newProxyInstance(api.getClassLoader(), new Class<?>[] {api}, tracer));
        for (Method method : api.getMethods()) {
            if (!method.trySetAccessible()) {
                Warnings.once("cannot trace " + api.getName() + ": its module does not open it to odbg");
                return implementation;
            }
        }
        return proxy;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        TracedCall call = Ceiling.trace() ? TracedCall.begin() : null;
        Object result;
        try {
            result = method.invoke(implementation, arguments);
        } catch (InvocationTargetException e) {
            Throwable failure = requireNonNull(e.getCause());
            end(call, method, arguments, null, failure);
            throw failure;
        } catch (IllegalAccessException e) {
            // The interface is not public. A proxy passes the same Method each time, so this happens once.
            method.setAccessible(true);
            return invoke(proxy, method, arguments);
        }
        if (result instanceof Boolean && isOwnEquals(proxy, method, arguments)) {
            return true;
        }
        end(call, method, arguments, result, null);
        return result;
    }

    /** The implementation does not know its proxy, which must still equal itself. */
    private static boolean isOwnEquals(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        return method.getDeclaringClass() == Object.class && arguments != null && arguments[0] == proxy;
    }

    /** Looks at the switch again, since the call may be the one that turned tracing on. */
    private void end(
            @Nullable TracedCall call,
            Method method,
            @Nullable Object @Nullable [] arguments,
            @Nullable Object result,
            @Nullable Throwable failure) {
        if ((call != null || Ceiling.trace()) && method.getDeclaringClass() != Object.class) {
            (call == null ? TracedCall.begin() : call).end(this, method, arguments, result, failure);
        }
    }
}
