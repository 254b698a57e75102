package dev.odbg.scope;

import dev.odbg.argument.ArgumentText;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Context;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a library's MDC and key-value pairs into a {@link Context}. */
public final class Mdc {
    private record Known(Map<String, ?> mdc, Context context) {}

    /** The latest MDC by thread id. A thread-local would keep odbg's class loader alive. */
    private static final @Nullable Known[] LATEST = new Known[1024];

    /** Weak, since the library may be an application's that goes before odbg does. */
    private static volatile @Nullable WeakReference<Supplier<? extends @Nullable Map<String, ?>>> library;

    private Mdc() {}

    public static void follow(Supplier<? extends @Nullable Map<String, ?>> mdc) {
        library = new WeakReference<>(mdc);
    }

    /** Returns the trace id of a message with this context, which for one without is that of the thread's MDC. */
    @SuppressWarnings("ReferenceEquality")
    public static @Nullable String traceId(Context context) {
        if (context != Context.NONE) {
            return context.traceId();
        }
        WeakReference<Supplier<? extends @Nullable Map<String, ?>>> known = library;
        Supplier<? extends @Nullable Map<String, ?>> mdc = known == null ? null : known.get();
        return mdc == null ? null : of(mdc.get(), null).traceId();
    }

    /** A map that is given again must be unchanged. */
    @SuppressWarnings({"deprecation", "ReferenceEquality"})
    public static Context of(@Nullable Map<String, ?> mdc, @Nullable Map<String, ?> keyValues) {
        if (keyValues != null) {
            return Context.of(texts(mdc), texts(keyValues));
        }
        if (mdc == null || mdc.isEmpty()) {
            return Context.NONE;
        }
        int place = (int) Thread.currentThread().getId() & (LATEST.length - 1);
        Known known = LATEST[place];
        if (known == null || known.mdc() != mdc) {
            known = new Known(mdc, Context.of(texts(mdc), Map.of()));
            LATEST[place] = known;
        }
        return known.context();
    }

    private static Map<String, String> texts(@Nullable Map<String, ?> values) {
        if (values == null) {
            return Map.of();
        }
        Map<String, String> texts = new LinkedHashMap<>();
        values.forEach((key, value) ->
                texts.put(String.valueOf(key), BoundedText.cut(ArgumentText.text(value, ArgumentText.LOGGER_FAILURE))));
        return texts;
    }
}
