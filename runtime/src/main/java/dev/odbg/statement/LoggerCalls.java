package dev.odbg.statement;

import static dev.odbg.argument.Unboxed.bits;
import static dev.odbg.argument.Unboxed.tag;
import static java.util.Objects.requireNonNull;

import dev.odbg.Span;
import dev.odbg.Statement;
import dev.odbg.argument.Arguments;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.hold.HoldDestination;
import dev.odbg.registry.TypeSlot;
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
    private final Notices dropped;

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
        this.notices = new Notices(component, Notices.Origin.LOGGER);
        this.dropped = new Notices(component, Notices.Origin.DROPPED_BY_LOGGER);
        this.log = ChannelState.following(component, TypeSlot.of(StandardType.LOG.typeName()), false);
        this.marked = new MarkedChannels(component);
    }

    public Statement debug(int level, @Nullable String marker) {
        return marker == null ? log.unfolded(level) : marked.at(level, marker);
    }

    /** A notice that the library does not {@code write} is on only if a filter selects the logger. */
    public Statement notice(Form.Kind kind, boolean written) {
        return (written ? notices : dropped).get(kind);
    }

    public static boolean isOnlyHeld(Statement statement) {
        return statement instanceof Selected selected && selected.destination() instanceof HoldDestination;
    }

    /** Writes a call as SLF4J's formatter reads it: a last throwable is never an argument. */
    public static void write(
            Statement statement,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable given,
            Context context)
            throws Throwable {
        if (!(statement instanceof Selected selected)) {
            return;
        }
        @Nullable Object[] all = arguments == null ? NO_ARGUMENTS : arguments;
        int count = all.length;
        if (given != null || count > Content.STORED_ARGUMENTS || (count > 0 && all[count - 1] instanceof Throwable)) {
            OutOfLine.logger(selected, template, all, given, context);
            return;
        }
        Object a = count > 0 ? all[0] : null;
        Object b = count > 1 ? all[1] : null;
        Object c = count > 2 ? all[2] : null;
        Object d = count > 3 ? all[3] : null;
        OutOfLine.template(
                selected, false, template, context, count, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d),
                bits(d));
    }

    static Span deliver(
            Selected selected,
            @Nullable String given,
            @Nullable Object[] arguments,
            @Nullable Throwable cause,
            Context context) {
        String template = BoundedText.cut(String.valueOf(given));
        int count = arguments.length;
        Throwable thrown = cause;
        if (thrown == null && count > 0 && arguments[count - 1] instanceof Throwable last) {
            thrown = last;
            count--;
        }
        Selected statement = selected.admit(template);
        return statement == null
                ? Off.SPAN
                : statement.deliver(
                        Arguments.content(template, arguments, count, thrown, statement.texts(template)), context);
    }
}
