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
import org.jspecify.annotations.Nullable;

/** The main path: a template and up to four {@link Unboxed} arguments, which need no objects on their way to JFR. */
final class TemplatePath {
    private TemplatePath() {}

    /** Writes a message, or starts a span if {@code timed}. */
    static Span write(
            Selected statement,
            boolean timed,
            @Nullable String template,
            int count,
            @Nullable Object a,
            long aBits,
            @Nullable Object b,
            long bBits,
            @Nullable Object c,
            long cBits,
            @Nullable Object d,
            long dBits) {
        Object last = count == 4 ? d : count == 3 ? c : count == 2 ? b : a;
        if (!(statement.destination() instanceof JfrWriter jfr) || template == null || last instanceof Throwable) {
            return general(
                    statement,
                    timed,
                    template,
                    count,
                    Unboxed.value(a, aBits),
                    Unboxed.value(b, bBits),
                    Unboxed.value(c, cBits),
                    Unboxed.value(d, dBits));
        }
        String arg1 = count > 0 ? ArgumentText.text(a, aBits) : null;
        String arg2 = count > 1 ? ArgumentText.text(b, bBits) : null;
        String arg3 = count > 2 ? ArgumentText.text(c, cBits) : null;
        String arg4 = count > 3 ? ArgumentText.text(d, dBits) : null;
        long length = template.length() + length(arg1) + length(arg2) + length(arg3) + length(arg4);
        if (length > BoundedText.LIMIT) {
            return general(statement, timed, template, count, arg1, arg2, arg3, arg4);
        }
        Span span = jfr.writeTemplate(timed, template, count, length, arg1, arg2, arg3, arg4);
        LostMessages.report();
        return span == null ? Off.SPAN : span;
    }

    private static Span general(
            Selected statement, boolean timed, @Nullable String template, int count, @Nullable Object... arguments) {
        Content content = Arguments.content(template, arguments, count);
        if (timed) {
            return new OpenSpan(statement, content);
        }
        statement.deliver(content, Context.NONE);
        return Off.SPAN;
    }
}
