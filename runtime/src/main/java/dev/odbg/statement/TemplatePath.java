package dev.odbg.statement;

import dev.odbg.Span;
import dev.odbg.argument.Arguments;
import dev.odbg.argument.Unboxed;
import dev.odbg.destination.WriteMeter;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Template;
import dev.odbg.scope.OpenScope;
import org.jspecify.annotations.Nullable;

/** The main path: a template and up to four {@link Unboxed} arguments go straight into an event. */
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
        Route route = statement.route();
        Route.Recorded recorded = route.recorded();
        Object last = count == 4 ? d : count == 3 ? c : count == 2 ? b : a;
        if (recorded == null || route.live() != null || template == null || last instanceof Throwable) {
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
        String arg1 = count > 0 ? Unboxed.text(a, aBits) : null;
        String arg2 = count > 1 ? Unboxed.text(b, bBits) : null;
        String arg3 = count > 2 ? Unboxed.text(c, cBits) : null;
        String arg4 = count > 3 ? Unboxed.text(d, dBits) : null;
        long length = template.length() + length(arg1) + length(arg2) + length(arg3) + length(arg4);
        if (length > BoundedText.LIMIT) {
            return general(statement, timed, template, count, arg1, arg2, arg3, arg4);
        }
        String message = template;
        if (recorded.rendered() && count > 0) {
            message = Template.of(template, count).fill(arg1, arg2, arg3, arg4);
            arg1 = arg2 = arg3 = arg4 = null;
        }
        WriteMeter.add(length);
        if (timed) {
            return new RecordedSpan(route, message, arg1, arg2, arg3, arg4, recorded.plainForm());
        }
        recorded.writer()
                .write(
                        route.level(),
                        route.component(),
                        message,
                        arg1,
                        arg2,
                        arg3,
                        arg4,
                        recorded.plainForm(),
                        OpenScope.currentPath());
        return Off.SPAN;
    }

    private static Span general(
            Selected statement, boolean timed, @Nullable String template, int count, @Nullable Object... arguments) {
        Content content = Arguments.content(template, arguments, count);
        if (timed) {
            return new OpenSpan(statement, content);
        }
        statement.deliver(content);
        return Off.SPAN;
    }

    private static long length(@Nullable String text) {
        return text == null ? 0 : text.length();
    }
}
