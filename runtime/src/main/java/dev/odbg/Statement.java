package dev.odbg;

import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes one message if it is selected. No method throws: what goes wrong shows in the message as {@code [odbg: ...]}.
 * Arguments become text during the call, and only if the statement is on. One that is only held keeps immutable
 * arguments as they are.
 */
public interface Statement {
    /** Whether any destination would get the message. */
    boolean isEnabled();

    /** Writes the text as it is. */
    void log(@Nullable String text);

    /** See {@link #log(String, Object...)}. */
    void log(@Nullable String template, @Nullable Object a);

    /** See {@link #log(String, Object...)}. */
    void log(@Nullable String template, @Nullable Object a, @Nullable Object b);

    /** See {@link #log(String, Object...)}. */
    void log(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c);

    /** See {@link #log(String, Object...)}. */
    void log(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d);

    /**
     * Writes the template with an argument for each {@code {}}, as SLF4J does. A last {@link Throwable} that has no
     * {@code {}} adds its stack trace. Up to four arguments are recorded beside the template, which is the cheapest
     * way to write a message.
     */
    void log(@Nullable String template, @Nullable Object @Nullable ... arguments);

    /** See {@link #logf(String, Object...)}. */
    default void logf(@Nullable String format, @Nullable Object a) {
        if (isEnabled()) {
            logf(format, new @Nullable Object[] {a});
        }
    }

    /** See {@link #logf(String, Object...)}. */
    default void logf(@Nullable String format, @Nullable Object a, @Nullable Object b) {
        if (isEnabled()) {
            logf(format, new @Nullable Object[] {a, b});
        }
    }

    /** See {@link #logf(String, Object...)}. */
    default void logf(@Nullable String format, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        if (isEnabled()) {
            logf(format, new @Nullable Object[] {a, b, c});
        }
    }

    /** Writes what {@link java.util.Formatter} makes of the format, in the root locale. */
    void logf(@Nullable String format, @Nullable Object @Nullable ... arguments);

    /** Runs the callback once, and writes what it added as one message. */
    void write(Consumer<? super DebugStream> callback);

    /** Runs the callback with the real level: that of the first filter entry that selects the statement. */
    void run(IntConsumer callback);

    /** Returns this statement with its classic text going to {@code out} in place of stderr, in one append. */
    Statement to(Appendable out);

    /** Starts a span with this text. */
    Span span(@Nullable String text);

    /** See {@link #span(String, Object...)}. */
    Span span(@Nullable String template, @Nullable Object a);

    /** See {@link #span(String, Object...)}. */
    Span span(@Nullable String template, @Nullable Object a, @Nullable Object b);

    /** See {@link #span(String, Object...)}. */
    Span span(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c);

    /** Starts a span: a message like {@link #log(String, Object...)}'s, written with its duration when it closes. */
    Span span(@Nullable String template, @Nullable Object @Nullable ... arguments);
}
