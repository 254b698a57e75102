package dev.odbg.destination;

import dev.odbg.Span;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.message.Template;
import dev.odbg.events.schema.ApiCallEvent;
import dev.odbg.events.schema.ComponentEvent;
import dev.odbg.events.schema.ErrorEvent;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.schema.MessageWriter;
import dev.odbg.events.schema.OffloadEvent;
import dev.odbg.events.schema.ScopeEvent;
import dev.odbg.events.schema.SpanEvent;
import dev.odbg.events.schema.StatementEvent;
import dev.odbg.events.schema.ThreadNameEvent;
import dev.odbg.events.settings.Request;
import dev.odbg.mask.Masking;
import dev.odbg.registry.EventRegistry;
import dev.odbg.scope.OpenScope;
import jdk.jfr.Event;
import org.jspecify.annotations.Nullable;

/** The destination in the running recordings, and the one class that commits events, but for a {@link PendingError}. */
public final class JfrWriter implements Destination {
    private final Source source;
    private final String component;
    private final int realLevel;
    private final boolean rendered;
    private final boolean error;
    private final FormField field;

    /** The {@code form} field of a message that adds nothing to it. */
    private final @Nullable String plainForm;

    /** That of a typed event, whose class implies the rest. */
    private final @Nullable String typedForm;

    private JfrWriter(Source source, int realLevel, boolean rendered, FormField field) {
        this.source = source;
        this.component = source.component().name();
        this.realLevel = realLevel;
        this.rendered = rendered;
        Form.Kind kind = source.form().kind();
        this.error = kind == Form.Kind.FAILURE || kind == Form.Kind.REPORT || kind == Form.Kind.FATAL;
        this.field = field;
        this.plainForm = field.encode();
        this.typedForm = FormField.of(null, field.asDebug(), field.prefix()).encode();
    }

    public static Destination of(Source source, Selection.Shown shown, boolean rendered) {
        Form form = source.form();
        boolean debug = form.kind() == Form.Kind.DEBUG;
        String prefix = form.kind().followsFilter() ? source.component().prefixInEvents() : null;
        return new JfrWriter(
                source,
                shown.realLevel(),
                rendered,
                FormField.of(debug ? null : form, shown.asDebug() && !debug, prefix));
    }

    /**
     * Links this class, before JFR can call back. Linking loads event classes, which takes JFR's lock, so it could deadlock
     * with a callback that holds the lock and needs this class.
     */
    public static void link() {}

    /** Writes a warning of odbg's own into the running recordings, and nowhere else. */
    public static void note(String text) {
        Form form = Form.of(Form.Kind.WARNING);
        Source source = Source.of(ComponentName.plain(OwnMessages.COMPONENT), StandardType.WARNING, form);
        commit(
                source,
                Content.of(Masking.text(text)),
                FormField.of(form, false, null).encode(),
                null,
                null);
    }

    /** Says what is being recorded, and by which JVM. */
    public static void filter(Request inForce, String jvm, long firstUseMillis) {
        new FilterEvent(inForce, jvm, firstUseMillis).commit();
    }

    /** Gives a component's debug prefix, unless that is its name. */
    public static void prefix(String component, String prefix) {
        if (!prefix.equals(component)) {
            new ComponentEvent(component, prefix).commit();
        }
    }

    static void commitScope(ScopeEvent filled) {
        nameThread();
        FailureSignal.raiseIf(true);
        filled.commit();
        FailureSignal.raiseIf(true);
    }

    /**
     * Commits the event for a body as it is. {@code timed} is the one that was begun for a span or a call, or that of a
     * {@link PendingError}, which is only filled.
     */
    public static void commit(
            Source source, Body body, @Nullable String form, @Nullable String scope, @Nullable Event timed) {
        String component = source.component().name();
        if (body instanceof Content stored) {
            WriteMeter.add(stored.length() + length(form));
            String arg1 = stored.argument(0);
            String arg2 = stored.argument(1);
            String arg3 = stored.argument(2);
            String arg4 = stored.argument(3);
            if (timed instanceof ErrorEvent pending) {
                pending.fill(source.level(), component, stored.message(), arg1, arg2, arg3, arg4, form, scope);
            } else {
                MessageWriter writer =
                        timed instanceof SpanEvent span ? span : source.type().writer();
                writer.write(source.level(), component, stored.message(), arg1, arg2, arg3, arg4, form, scope);
            }
        } else if (body instanceof OffloadAction action) {
            commitAction(source, action, form, scope);
        } else if (body instanceof ApiCall call) {
            EventRegistry.ensureCalls();
            WriteMeter.add(
                    length(component) + length(call.arguments()) + length(call.result()) + length(call.failure()));
            ApiCallEvent event = timed instanceof ApiCallEvent begun ? begun : new ApiCallEvent();
            event.fill(component, call, scope);
            event.commit();
        }
    }

    @Override
    public int realLevel() {
        return realLevel;
    }

    @Override
    public void write(Message message) {
        boolean failure = error || message.held() != null;
        FailureSignal.raiseIf(failure);
        write(message, null);
        FailureSignal.raiseIf(failure);
    }

    @Override
    public @Nullable PendingError writeOrPrepare(Message given) {
        if (!(given.body() instanceof Content && source.type().writer() instanceof ErrorEvent)) {
            write(given);
            return null;
        }
        ErrorEvent event = new ErrorEvent();
        write(given, event);
        return new PendingError(event, error);
    }

    /**
     * The main path, which makes no {@link Message}: writes a template and its arguments, of which the unused are null.
     * They must be {@linkplain Masking#isPlain plain}.
     *
     * @param timed whether to start a span instead
     * @return the span if one was started, or a {@link PendingError}
     */
    public @Nullable Span writeTemplate(
            boolean timed,
            String template,
            Context context,
            int count,
            long length,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4) {
        String message = template;
        if (rendered && count > 0) {
            message = Template.of(template, count).fill(arg1, arg2, arg3, arg4);
            arg1 = arg2 = arg3 = arg4 = null;
        }
        WriteMeter.add(length + context.items().length());
        nameThread();
        pool(message);
        String scope = Masking.scope(OpenScope.pathOrTraceId(context));
        String form = formOf(Masking.context(context));
        if (timed) {
            SpanEvent span = newSpan();
            span.fill(source.level(), component, message, arg1, arg2, arg3, arg4, form, scope);
            return new Timed(span);
        }
        MessageWriter writer = source.type().writer();
        if (writer instanceof ErrorEvent) {
            ErrorEvent event = new ErrorEvent();
            event.fill(source.level(), component, message, arg1, arg2, arg3, arg4, form, scope);
            return new PendingError(event, error);
        }
        FailureSignal.raiseIf(error);
        writer.write(source.level(), component, message, arg1, arg2, arg3, arg4, form, scope);
        FailureSignal.raiseIf(error);
        return null;
    }

    /** The same for a typed event. */
    public void writeAction(OffloadAction action) {
        nameThread();
        commitAction(source, action, typedForm, Masking.scope(OpenScope.pathOrTraceId(Context.NONE)));
    }

    @Override
    public Destination startClock() {
        if (source.form().kind() != Form.Kind.CALL) {
            return new Timed(newSpan());
        }
        EventRegistry.ensureCalls();
        return new Timed(new ApiCallEvent());
    }

    public static long length(@Nullable String text) {
        return text == null ? 0 : text.length();
    }

    private static void commitAction(
            Source source, OffloadAction action, @Nullable String form, @Nullable String scope) {
        EventRegistry.ensureOffload();
        WriteMeter.add(action.name().length() + 40L);
        OffloadEvent.write(action, source.component().name(), source.form().number(), form, scope);
    }

    private static void nameThread() {
        String name = ThreadNames.ifNew();
        if (name != null) {
            WriteMeter.add(name.length());
            new ThreadNameEvent(name).commit();
        }
    }

    private void pool(String template) {
        if (PooledTemplates.isDue(template, component)) {
            WriteMeter.add(2L * template.length() + component.length());
            new StatementEvent(template, component).commit();
        }
    }

    private SpanEvent newSpan() {
        EventRegistry.ensureSpans();
        return new SpanEvent(source.type().name());
    }

    private void write(Message given, @Nullable Event timed) {
        Message message = given.masked();
        nameThread();
        if (message.body() instanceof Content content) {
            Content stored = content.stored(realLevel, rendered);
            pool(stored.message());
            commit(source, stored, formOf(stored, message), message.scope(), timed);
        } else {
            String form = message.held() == null
                    ? typedForm
                    : FormField.of(null, field.asDebug(), field.prefix())
                            .with(Content.of(""), Context.NONE, -1, message.held())
                            .encode();
            commit(source, message.body(), form, message.scope(), timed);
        }
    }

    private @Nullable String formOf(Content stored, Message message) {
        boolean plain = !stored.thrown() && stored.gates() == null && message.spanNanos() < 0 && message.held() == null;
        return plain
                ? formOf(message.context())
                : field.with(stored, message.context(), message.spanNanos(), message.held())
                        .encode();
    }

    /** A debug message gets the same string each time, which JFR finds in its pool without hashing it again. */
    private @Nullable String formOf(Context context) {
        if (context.isEmpty()) {
            return plainForm;
        }
        return plainForm == null ? context.items() : plainForm + ";" + context.items();
    }

    /** An event whose clock runs. One that has its fields already is a whole span. */
    private final class Timed implements Destination, Span {
        private final Event event;
        private boolean closed;

        Timed(Event event) {
            this.event = event;
            event.begin();
        }

        @Override
        public int realLevel() {
            return realLevel;
        }

        @Override
        public void stopClock() {
            event.end();
        }

        @Override
        public void write(Message message) {
            JfrWriter.this.write(message, event);
        }

        @Override
        public void close() {
            try {
                if (!closed) {
                    closed = true;
                    nameThread();
                    event.commit();
                }
            } catch (Throwable e) {
                LostMessages.count(e, null);
            }
        }
    }
}
