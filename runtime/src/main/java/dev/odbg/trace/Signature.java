package dev.odbg.trace;

import static java.util.Objects.requireNonNull;

import dev.odbg.Redacted;
import dev.odbg.argument.ArgumentText;
import dev.odbg.argument.Guarded;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** How the calls of one method print. */
final class Signature {
    private static final String HIDDEN = "<redacted>";

    /** Kept with the implementation's class, so that it goes with that, and weakly, in case odbg's classes go first. */
    private static final ClassValue<AtomicReference<WeakReference<Map<Method, Signature>>>> KNOWN = new ClassValue<>() {
        @Override
        protected AtomicReference<WeakReference<Map<Method, Signature>>> computeValue(Class<?> implementation) {
            return new AtomicReference<>(new WeakReference<>(null));
        }
    };

    private final String name;
    private final String[] labels;
    private final boolean[] hiddenArguments;
    private final @Nullable String fixedResult;
    private final boolean hidesAnything;

    private Signature(Method method, List<Method> declarations) {
        Parameter[] parameters = method.getParameters();
        name = method.getName();
        labels = new String[parameters.length];
        hiddenArguments = new boolean[parameters.length];
        boolean hiddenResult = declarations.stream().anyMatch(each -> each.isAnnotationPresent(Redacted.class));
        boolean hides = hiddenResult;
        for (int i = 0; i < parameters.length; i++) {
            labels[i] = (i == 0 ? "." : ", .") + parameters[i].getName() + " = ";
            for (Method each : declarations) {
                hiddenArguments[i] |= each.getParameters()[i].isAnnotationPresent(Redacted.class);
            }
            hides |= hiddenArguments[i];
        }
        fixedResult = method.getReturnType() == void.class ? "void" : hiddenResult ? HIDDEN : null;
        hidesAnything = hides;
    }

    /** Returns the signatures met so far, which the tracers of a class share and keep. */
    static Map<Method, Signature> knownFor(Class<?> implementation) {
        AtomicReference<WeakReference<Map<Method, Signature>>> shared = KNOWN.get(implementation);
        Map<Method, Signature> known = requireNonNull(shared.get()).get();
        if (known == null) {
            known = new ConcurrentHashMap<>();
            shared.set(new WeakReference<>(known));
        }
        return known;
    }

    static Signature of(Method method, Class<?> implementation, Map<Method, Signature> known) {
        Signature signature = known.get(method);
        return signature != null
                ? signature
                : known.computeIfAbsent(method, key -> new Signature(key, Declarations.of(key, implementation)));
    }

    ApiCall describe(@Nullable Object @Nullable [] arguments, @Nullable Object result, @Nullable Throwable failure) {
        BoundedText list = new BoundedText();
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            list.add(labels[i]).add(hiddenArguments[i] ? HIDDEN : ArgumentText.text(arguments[i]));
        }
        if (failure == null) {
            return new ApiCall(
                    name,
                    list.toString(),
                    fixedResult != null ? fixedResult : BoundedText.cut(ArgumentText.text(result)),
                    null);
        }
        String message = hidesAnything ? HIDDEN : Guarded.messageOf(failure);
        String type = failure.getClass().getName();
        return new ApiCall(name, list.toString(), type, message == null ? type : BoundedText.cut(message));
    }
}
