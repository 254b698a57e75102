package dev.odbg.statement;

import dev.odbg.DebugChannel;
import dev.odbg.DebugStream;
import dev.odbg.Span;
import dev.odbg.Statement;
import dev.odbg.policy.Gate;
import java.lang.invoke.MutableCallSite;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A record, because the JIT trusts a record's fields: in a static final field, the gate's site is a constant. */
record Channel(ChannelState state, MutableCallSite threshold) implements DebugChannel {
    @Override
    public Statement at(int level) {
        int atLeastZero = Math.max(level, 0);
        return isOn(atLeastZero) ? state.statement(atLeastZero) : Off.STATEMENT;
    }

    /** Cheapest first for a channel that is no constant. For one that is, the last test makes the others moot. */
    private boolean isOn(int level) {
        return state.isOn(level) && level <= Gate.read(threshold);
    }

    @Override
    public boolean isEnabled() {
        return at(1).isEnabled();
    }

    @Override
    public void log(@Nullable String text) {
        at(1).log(text);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a) {
        at(1).log(template, a);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        at(1).log(template, a, b);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        at(1).log(template, a, b, c);
    }

    @Override
    public void log(
            @Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        at(1).log(template, a, b, c, d);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        at(1).log(template, arguments);
    }

    @Override
    public void logf(@Nullable String format, @Nullable Object @Nullable ... arguments) {
        at(1).logf(format, arguments);
    }

    @Override
    public void write(Consumer<? super DebugStream> callback) {
        at(1).write(callback);
    }

    @Override
    public void run(IntConsumer callback) {
        at(1).run(callback);
    }

    @Override
    public Statement to(Appendable out) {
        return at(1).to(out);
    }

    @Override
    public Span span(@Nullable String text) {
        return at(1).span(text);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a) {
        return at(1).span(template, a);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        return at(1).span(template, a, b);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        return at(1).span(template, a, b, c);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        return at(1).span(template, arguments);
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
