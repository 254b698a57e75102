package dev.odbg.statement;

import static dev.odbg.argument.Unboxed.bits;
import static dev.odbg.argument.Unboxed.tag;
import static java.util.Objects.requireNonNull;

import dev.odbg.DebugStream;
import dev.odbg.Span;
import dev.odbg.Statement;
import dev.odbg.argument.Arguments;
import dev.odbg.argument.FormatTemplate;
import dev.odbg.argument.Guarded;
import dev.odbg.argument.Texts;
import dev.odbg.console.Console;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.Destination;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Message;
import dev.odbg.destination.PendingError;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.hold.HoldDestination;
import dev.odbg.policy.Policy;
import dev.odbg.rate.RateLimit;
import dev.odbg.rate.Skipped;
import dev.odbg.routing.Route;
import dev.odbg.routing.Routing;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A statement that is on. Every method stays tiny and does its work {@link OutOfLine}.
 *
 * @param limit null if there is no rate
 * @param pastRate the statement for what the limit does not allow, or null if that is skipped
 * @param target what takes the classic text in place of the standard stream
 */
record Selected(
        Source source,
        Destination destination,
        @Nullable RateLimit limit,
        @Nullable Selected pastRate,
        @Nullable Appendable target)
        implements Statement {
    /** The methods that take an array or a callback. No lambda stands for them, as making one can run out of heap. */
    enum Call {
        LOG,
        LOGF,
        WRITE,
        RUN,
        SPAN
    }

    static Selected of(Policy policy, Source source) {
        return of(source, Routing.of(policy, source));
    }

    static Selected of(Source source, Route route) {
        Selected pastRate =
                route.pastRate() == Routing.NOWHERE ? null : new Selected(source, route.pastRate(), null, null, null);
        return new Selected(source, route.destination(), route.limit(), pastRate, null);
    }

    @Override
    public boolean isEnabled() {
        return destination != Routing.NOWHERE;
    }

    @Override
    public void log(@Nullable String text) {
        unbox(false, text, 0, null, null, null, null);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a) {
        unbox(false, template, 1, a, null, null, null);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        unbox(false, template, 2, a, b, null, null);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        unbox(false, template, 3, a, b, c, null);
    }

    @Override
    public void log(
            @Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        unbox(false, template, 4, a, b, c, d);
    }

    @Override
    public void log(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        OutOfLine.general(this, Call.LOG, template, arguments);
    }

    @Override
    public void logf(@Nullable String format, @Nullable Object @Nullable ... arguments) {
        OutOfLine.general(this, Call.LOGF, format, arguments);
    }

    @Override
    public void write(Consumer<? super DebugStream> callback) {
        OutOfLine.general(this, Call.WRITE, null, callback);
    }

    @Override
    public void run(IntConsumer callback) {
        OutOfLine.general(this, Call.RUN, null, callback);
    }

    @Override
    public Statement to(Appendable out) {
        return new Selected(source, destination, limit, pastRate, out);
    }

    @Override
    public Span span(@Nullable String text) {
        return unbox(true, text, 0, null, null, null, null);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a) {
        return unbox(true, template, 1, a, null, null, null);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b) {
        return unbox(true, template, 2, a, b, null, null);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        return unbox(true, template, 3, a, b, c, null);
    }

    @Override
    public Span span(@Nullable String template, @Nullable Object @Nullable ... arguments) {
        return OutOfLine.general(this, Call.SPAN, template, arguments);
    }

    /** Apart, since the JIT inlines a call that a method seldom makes only if its callee has at most 35 bytes. */
    private Span unbox(
            boolean timed,
            @Nullable String template,
            int count,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        return OutOfLine.template(
                this,
                timed,
                template,
                Context.NONE,
                count,
                tag(a),
                bits(a),
                tag(b),
                bits(b),
                tag(c),
                bits(c),
                tag(d),
                bits(d));
    }

    /** Returns the statement that takes one message with this template under the rate, or null if it is skipped. */
    @Nullable
    Selected admit(String template) {
        return limit == null || limit.allows(template) ? this : pastRate;
    }

    Texts texts(String template) {
        String failure = source.component().ifToStringThrows();
        return destination instanceof HoldDestination
                ? new Texts(failure, template, System.nanoTime())
                : new Texts(failure, null, 0);
    }

    Span perform(Call call, @Nullable String given, @Nullable Object operand) {
        // Each lambda in a program has a class of its own, which stands for its template.
        String template =
                call == Call.WRITE && operand != null ? operand.getClass().getName() : String.valueOf(given);
        Selected statement = call == Call.RUN ? this : admit(template);
        return statement == null ? Off.SPAN : statement.performAdmitted(call, template, operand);
    }

    @SuppressWarnings("unchecked")
    private Span performAdmitted(Call call, String template, @Nullable Object operand) {
        @Nullable Object[] arguments = operand instanceof Object[] array ? array : new Object[0];
        Texts how = texts(template);
        return switch (call) {
            case LOG -> deliver(Arguments.content(template, arguments, arguments.length, how));
            case LOGF -> deliver(FormatTemplate.content(template, operand == null ? null : arguments, how));
            case WRITE ->
                deliver(MessageStream.collect(
                        source.level(), destination.realLevel(), how, (Consumer<DebugStream>) operand));
            case RUN -> runCallback((IntConsumer) operand);
            case SPAN -> new OpenSpan(this, Arguments.content(template, arguments, arguments.length, how));
        };
    }

    private Span deliver(Content content) {
        return deliver(content, Context.NONE);
    }

    /** What this returns must reach {@link OutOfLine}, since it may be a {@link PendingError}. */
    Span deliver(Content content, Context context) {
        if (source.form().kind() == Form.Kind.FATAL) {
            Skipped.reportAll();
        }
        boolean echo = source.component().format() != ConsoleFormat.NONE && Console.isEcho(content);
        PendingError pending = echo ? null : destination.writeOrPrepare(Message.of(content, context, target));
        return pending == null ? finish(Off.SPAN) : pending;
    }

    /** Ends a statement once JFR has its message. */
    Span finish(Span rest) {
        rest.close();
        LostMessages.report();
        haltIfFatal();
        return Off.SPAN;
    }

    void haltIfFatal() {
        if (source.form().kind() == Form.Kind.FATAL) {
            Fatal.halt();
        }
    }

    private Span runCallback(@Nullable IntConsumer callback) {
        if (isEnabled()) {
            String failure =
                    Guarded.run("the callback", () -> requireNonNull(callback).accept(destination.realLevel()));
            if (failure != null || source.form().kind() == Form.Kind.FATAL) {
                return deliver(Content.of(failure == null ? "" : failure));
            }
        }
        return Off.SPAN;
    }
}
