package dev.odbg.trace;

import static java.util.Objects.requireNonNull;

import dev.odbg.Redacted;
import dev.odbg.argument.ArgumentText;
import dev.odbg.argument.Guarded;
import dev.odbg.destination.Message;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import dev.odbg.mask.Masking;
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
    private final boolean namesASecret;

    private Signature(Method method, List<Method> declarations) {
        Parameter[] parameters = method.getParameters();
        name = method.getName();
        labels = new String[parameters.length];
        hiddenArguments = new boolean[parameters.length];
        boolean hiddenResult = declarations.stream().anyMatch(each -> each.isAnnotationPresent(Redacted.class));
        boolean hides = hiddenResult;
        boolean names = Masking.namesASecret(name);
        for (int i = 0; i < parameters.length; i++) {
            labels[i] = (i == 0 ? "." : ", .") + parameters[i].getName() + " = ";
            for (Method each : declarations) {
                hiddenArguments[i] |= each.getParameters()[i].isAnnotationPresent(Redacted.class);
            }
            hides |= hiddenArguments[i];
            names |= Masking.namesASecret(parameters[i].getName());
        }
        fixedResult = method.getReturnType() == void.class ? "void" : hiddenResult ? HIDDEN : null;
        hidesAnything = hides;
        namesASecret = names;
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

    /** Most calls are seen to be plain here, value by value, which is much quicker than searching their text. */
    Message describe(@Nullable Object @Nullable [] arguments, @Nullable Object result, @Nullable Throwable failure) {
        BoundedText list = new BoundedText();
        boolean plain = !namesASecret;
        for (int i = 0; arguments != null && i < arguments.length; i++) {
            String text = hiddenArguments[i] ? HIDDEN : ArgumentText.text(arguments[i]);
            plain = plain && isPlain(arguments[i], text);
            list.add(labels[i]).add(text);
        }
        if (failure == null) {
            String text = fixedResult != null ? fixedResult : BoundedText.cut(ArgumentText.text(result));
            return Message.ofCall(new ApiCall(name, list.toString(), text, null), plain && isPlain(result, text));
        }
        String message = hidesAnything ? HIDDEN : Guarded.messageOf(failure);
        String type = failure.getClass().getName();
        return Message.ofCall(
                new ApiCall(name, list.toString(), type, message == null ? type : BoundedText.cut(message)), false);
    }

    private static boolean isPlain(@Nullable Object value, String text) {
        return value instanceof Long || value instanceof Integer || Masking.isPlainValue(text);
    }
}
