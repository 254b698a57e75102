package dev.odbg.trace;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Warnings;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.Destination;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.policy.Ceiling;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;
import dev.odbg.routing.Routing;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes each call on, and traces it while someone asks: in one piece when it ends, to whoever asked when it began. */
public final class Tracer implements InvocationHandler {
    private record Known(Policy policy, Destination destination) {}

    /** Set while a thread prints a call's values, whose toString may call the traced interface again. */
    private static final ThreadLocal<Boolean> DESCRIBING = new ThreadLocal<>();

    private final Class<?> api;
    private final Object implementation;
    private final Map<Method, Signature> signatures;
    private @Nullable Known route;

    private Tracer(Class<?> api, Object implementation) {
        this.api = api;
        this.implementation = implementation;
        this.signatures = Signature.knownFor(implementation.getClass());
    }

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
        Destination call = Ceiling.trace() ? begin() : null;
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

    private Destination begin() {
        try {
            Policy policy = Thresholds.policy();
            Known known = route;
            if (known == null || known.policy() != policy) {
                Source source = new Source(
                        ComponentName.plain(api.getName()), TypeSlot.unlisted(""), 1, Form.of(Form.Kind.CALL));
                known = new Known(policy, Routing.of(policy, source).destination());
                route = known;
            }
            return known.destination().startClock();
        } catch (Throwable e) {
            LostMessages.count(e, null);
            return Routing.NOWHERE;
        }
    }

    /** The implementation does not know its proxy, which must still equal itself. */
    private static boolean isOwnEquals(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        return method.getDeclaringClass() == Object.class && arguments != null && arguments[0] == proxy;
    }

    /** Looks at the switch again, since the call may be the one that turned tracing on. */
    private void end(
            @Nullable Destination call,
            Method method,
            @Nullable Object @Nullable [] arguments,
            @Nullable Object result,
            @Nullable Throwable failure) {
        if ((call == null && !Ceiling.trace())
                || method.getDeclaringClass() == Object.class
                || Boolean.TRUE.equals(DESCRIBING.get())) {
            return;
        }
        try {
            Destination begun = call == null ? begin() : call;
            begun.stopClock();
            DESCRIBING.set(true);
            begun.write(
                    Signature.of(method, implementation.getClass(), signatures).describe(arguments, result, failure));
        } catch (Throwable e) {
            LostMessages.count(e, null);
        } finally {
            DESCRIBING.set(false);
        }
    }
}
