package dev.odbg.statement;

import dev.odbg.DebugStream;
import dev.odbg.Span;
import dev.odbg.Statement;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The statement that is off. As a class of its own, its empty methods inline however hot the other kind is. */
final class Off implements Statement, Span {
    static final Off STATEMENT = new Off();
    static final Span SPAN = STATEMENT;

    private Off() {}

    /** A gate is open for all threads when one scope needs it, so passing it does not make a statement on. */
    static Statement unless(@Nullable Selected statement) {
        return statement != null && statement.isEnabled() ? statement : STATEMENT;
    }

    @Override
    public boolean isEnabled() {
        return false;
    }

    @Override
    public void log(@Nullable String text) {}

    @Override
    public void log(@Nullable String template, @Nullable Object a) {}

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b) {}

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {}

    @Override
    public void log(
            @Nullable String template,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {}

    @Override
    public void log(@Nullable String template, @Nullable Object @Nullable ... arguments) {}

    @Override
    public void logf(@Nullable String format, @Nullable Object @Nullable ... arguments) {}

    @Override
    public void write(Consumer<? super DebugStream> callback) {}

    @Override
    public void run(IntConsumer callback) {}

    @Override
    public Statement to(Appendable out) {
        return this;
    }

    @Override
    public Span span(@Nullable String text) {
        return this;
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a) {
        return this;
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        return this;
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        return this;
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        return this;
    }

    @Override
    public void close() {}
}
