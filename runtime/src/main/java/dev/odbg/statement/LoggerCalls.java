package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.Statement;
import dev.odbg.argument.ArgumentText;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.registry.TypeSlot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The calls of one logger in a logging library, as statements. */
public final class LoggerCalls {
    private static final Map<List<Object>, LoggerCalls> ALL = new ConcurrentHashMap<>();
    private static final @Nullable Object[] NO_ARGUMENTS = {};

    private final ChannelState log;
    private final MarkedChannels marked;

    private final Notices notices;

    /** One for each name, since its gates stay for good and a library makes its loggers anew when it is reset. */
    public static LoggerCalls of(String name, ConsoleFormat format) {
        List<Object> key = List.of(name, format);
        // Not computeIfAbsent, since making one can call JFR, which can log.
        if (!ALL.containsKey(key)) {
            ALL.putIfAbsent(key, new LoggerCalls(name, format));
        }
        return requireNonNull(ALL.get(key));
    }

    private LoggerCalls(String name, ConsoleFormat format) {
        ComponentName component = ComponentName.declare(name, name, format);
        WarmUp.here(format);
        this.notices = new Notices(component, true);
        this.log = ChannelState.following(component, TypeSlot.of(StandardType.LOG.typeName()), false);
        this.marked = new MarkedChannels(component);
    }

    public Statement debug(int level, @Nullable String marker) {
        return marker == null ? log.unfolded(level) : marked.at(level, marker);
    }

    public Statement notice(Form.Kind kind) {
        return notices.get(kind);
    }

    /** Writes a call as SLF4J's formatter reads it: a last throwable is never an argument. */
    public static void write(
            Statement statement,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable given,
            Context context)
            throws Throwable {
        if (statement instanceof Selected selected) {
            OutOfLine.logger(selected, template, arguments == null ? NO_ARGUMENTS : arguments, given, context);
        }
    }

    private static String text(@Nullable Object value) {
        return ArgumentText.text(value, ArgumentText.LOGGER_FAILURE);
    }

    static void deliver(
            Selected statement,
            @Nullable String template,
            @Nullable Object[] arguments,
            @Nullable Throwable given,
            Context context) {
        int count = arguments.length;
        Throwable thrown = given;
        if (thrown == null && count > 0 && arguments[count - 1] instanceof Throwable last) {
            thrown = last;
            count--;
        }
        if (thrown == null && count <= Content.STORED_ARGUMENTS && context.isEmpty()) {
            TemplatePath.write(
                    statement,
                    false,
                    template,
                    count,
                    text(arguments, 0),
                    0,
                    text(arguments, 1),
                    0,
                    text(arguments, 2),
                    0,
                    text(arguments, 3),
                    0);
            return;
        }
        List<String> texts = new ArrayList<>(count + 1);
        for (int i = 0; i < count; i++) {
            texts.add(text(arguments[i]));
        }
        if (thrown != null) {
            texts.add(ArgumentText.stackTrace(thrown));
        }
        statement.deliver(new Content(BoundedText.cut(String.valueOf(template)), texts, thrown != null, null), context);
    }

    private static @Nullable String text(@Nullable Object[] arguments, int index) {
        return index < arguments.length ? text(arguments[index]) : null;
    }
}
