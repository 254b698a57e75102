package dev.odbg.tools.decode;

import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.EndedSpan;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCStackTrace;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** Makes messages of the values of one event type. */
public final class MessageDecoder {
    private static final int MOST_FORMS = 64;

    private final boolean isSpan;
    private final boolean isCall;
    private final String ownType;
    private final Field time;
    private final Field duration;
    private final Field thread;
    private final Field stack;
    private final Field type;
    private final Field level;
    private final Field component;
    private final Field message;
    private final Field form;
    private final Field scope;
    private final Field device;
    private final Field[] arguments = new Field[Content.STORED_ARGUMENTS];
    private final @Nullable Function<Object[], Body> typedBody;

    /** Each thread repeats its MDC, and each statement its flags. */
    private final Map<String, FormField> forms = new HashMap<>();

    private MessageDecoder(String event, List<ValueField> fields) {
        isSpan = event.equals(EventNames.SPAN);
        isCall = event.equals(EventNames.API_CALL);
        ownType = EventNames.typeOf(event);
        time = Field.of(fields, "startTime");
        duration = Field.of(fields, "duration");
        thread = Field.of(fields, "eventThread");
        stack = Field.of(fields, "stackTrace");
        type = Field.of(fields, "type");
        level = Field.of(fields, "level");
        component = Field.of(fields, isCall ? "api" : "component");
        message = Field.of(fields, "message");
        form = Field.of(fields, "form");
        scope = Field.of(fields, "scope");
        device = Field.of(fields, "device");
        Arrays.setAll(arguments, i -> Field.of(fields, "arg" + (i + 1)));
        typedBody = TypedBodies.decoder(event, name -> Field.of(fields, name));
    }

    /** Returns the decoder of this event type, or null if its events are not messages. */
    public static @Nullable MessageDecoder of(String event, List<ValueField> fields) {
        MessageDecoder decoder = event.startsWith(EventNames.PREFIX) ? new MessageDecoder(event, fields) : null;
        boolean usable = decoder != null
                && decoder.component.exists()
                && (decoder.typedBody != null || decoder.message.exists());
        return usable ? decoder : null;
    }

    public Message decode(Object[] values) {
        FormField field = formField(form.optionalText(values));
        long nanos = isSpan || isCall ? Math.max(0, duration.nanos(values)) : 0;
        Body body = typedBody == null ? text(values, field, nanos) : typedBody.apply(values);
        String typeName = type.exists() ? type.text(values) : ownType;
        Form kind = isCall ? Form.of(Form.Kind.CALL) : Objects.requireNonNullElse(field.form(), Form.DEBUG);
        if (body instanceof OffloadAction action) {
            typeName = InfoMask.typeOf(action.flag()).typeName();
            kind = Form.info(action.flag(), device.integer(values));
        }
        String ownScope = scope.optionalText(values);
        return new Message(
                time.number(values) + nanos,
                duration(field, nanos),
                (IMCThread) thread.value(values),
                typeName,
                level.exists() ? level.integer(values) : 1,
                component.text(values),
                kind,
                field,
                body,
                // Version 0.1.0 left the trace id in the MDC alone.
                ownScope == null ? field.context().traceId() : ownScope,
                // The stack of a release says nothing about the statement.
                field.held() == null ? (IMCStackTrace) stack.value(values) : null);
    }

    private OptionalLong duration(FormField field, long nanos) {
        if (isReleasedSpan(field)) {
            return OptionalLong.of(field.liveNanos());
        }
        // A call that was imported from a log was never timed.
        return isSpan || nanos > 0 ? OptionalLong.of(nanos) : OptionalLong.empty();
    }

    /** JFR cannot date an event back, so a span that was held is a message that states its duration. */
    private boolean isReleasedSpan(FormField field) {
        return !isSpan && field.liveNanos() >= 0;
    }

    private FormField formField(@Nullable String text) {
        if (text == null) {
            return FormField.PLAIN;
        }
        if (forms.size() == MOST_FORMS) {
            forms.clear();
        }
        return forms.computeIfAbsent(text, FormField::decode);
    }

    private Body text(Object[] values, FormField field, long nanos) {
        int count = arguments.length;
        while (count > 0 && arguments[count - 1].value(values) == null) {
            count--;
        }
        String[] texts = new String[count];
        for (int i = 0; i < count; i++) {
            texts[i] = arguments[i].text(values);
        }
        Content content =
                new Content(message.text(values), Arrays.asList(texts), field.thrown() && count > 0, field.gates());
        return isSpan || isReleasedSpan(field)
                ? new EndedSpan(content, field.liveNanos() < 0 ? nanos : field.liveNanos())
                : content;
    }
}
