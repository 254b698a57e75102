package dev.odbg.trace;

import dev.odbg.Redacted;
import dev.odbg.argument.ArgumentText;
import dev.odbg.argument.Guarded;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How the calls of one method print. */
final class Signature {
    private static final String HIDDEN = "<redacted>";

    /** Kept with the implementation's class, so that it goes when that class's loader does. */
    private static final ClassValue<Map<Method, Signature>> KNOWN = new ClassValue<>() {
        @Override
        protected Map<Method, Signature> computeValue(Class<?> implementation) {
            return new ConcurrentHashMap<>();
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

    static Signature of(Method method, Class<?> implementation) {
        Map<Method, Signature> known = KNOWN.get(implementation);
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
