package dev.odbg.statement;

import static dev.odbg.destination.JfrWriter.length;

import dev.odbg.Span;
import dev.odbg.argument.ArgumentText;
import dev.odbg.argument.Arguments;
import dev.odbg.argument.Unboxed;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.LostMessages;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.hold.HoldDestination;
import dev.odbg.mask.Masking;
import org.jspecify.annotations.Nullable;

/** The main path: a template and up to four {@link Unboxed} arguments, which need no objects to be recorded or held. */
final class TemplatePath {
    private TemplatePath() {}

    /** Writes a message, or starts a span if {@code timed}. */
    static Span write(
            Selected selected,
            boolean timed,
            @Nullable String given,
            Context context,
            int count,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        String template = given == null ? "null" : given;
        Selected statement = selected.admit(template);
        if (statement == null) {
            return Off.SPAN;
        }
        Object last = count == 4 ? d : count == 3 ? c : count == 2 ? b : a;
        if (!(last instanceof Throwable)) {
            if (statement.destination() instanceof JfrWriter jfr) {
                String failure = statement.source().component().ifToStringThrows();
                String arg1 = count > 0 ? ArgumentText.text(a, aBits, failure) : null;
                String arg2 = count > 1 ? ArgumentText.text(b, bBits, failure) : null;
                String arg3 = count > 2 ? ArgumentText.text(c, cBits, failure) : null;
                String arg4 = count > 3 ? ArgumentText.text(d, dBits, failure) : null;
                boolean plain = Masking.isPlain(
                        template,
                        count,
                        unlessNumber(a, arg1),
                        unlessNumber(b, arg2),
                        unlessNumber(c, arg3),
                        unlessNumber(d, arg4));
                return plain
                        ? record(statement, jfr, timed, template, context, count, arg1, arg2, arg3, arg4)
                        : general(statement, timed, template, context, count, arg1, arg2, arg3, arg4);
            }
            if (!timed && statement.destination() instanceof HoldDestination hold) {
                hold.addTemplate(template, context, count, a, aBits, b, bBits, c, cBits, d, dBits);
                LostMessages.report();
                return Off.SPAN;
            }
        }
        return general(
                statement,
                timed,
                template,
                context,
                count,
                Unboxed.value(a, aBits),
                Unboxed.value(b, bBits),
                Unboxed.value(c, cBits),
                Unboxed.value(d, dBits));
    }

    private static @Nullable String unlessNumber(@Nullable Object tag, @Nullable String text) {
        return tag == Unboxed.WHOLE || tag == Unboxed.DOUBLE ? null : text;
    }

    private static Span record(
            Selected statement,
            JfrWriter jfr,
            boolean timed,
            String template,
            Context context,
            int count,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4) {
        long length = template.length() + length(arg1) + length(arg2) + length(arg3) + length(arg4);
        if (length > BoundedText.LIMIT) {
            return general(statement, timed, template, context, count, arg1, arg2, arg3, arg4);
        }
        Span span = jfr.writeTemplate(timed, template, context, count, length, arg1, arg2, arg3, arg4);
        LostMessages.report();
        return span == null ? Off.SPAN : span;
    }

    private static Span general(
            Selected statement,
            boolean timed,
            String template,
            Context context,
            int count,
            @Nullable Object... arguments) {
        Content content = Arguments.content(template, arguments, count, statement.texts(template));
        if (timed) {
            return new OpenSpan(statement, content);
        }
        return statement.deliver(content, context);
    }
}
