package dev.odbg.events.message;

import java.time.ZoneId;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the long format puts before each classic line: time, thread, type and level, scope, and MDC and key-value pairs. */
public final class LongForm {
    private final Timestamps times = new Timestamps(ZoneId.systemDefault());

    /** Virtual threads often have no name. */
    public static String threadLabel(String name, long id) {
        return name.isEmpty() ? "#" + id : name;
    }

    public String head(
            long epochNanos, String thread, String type, int level, @Nullable String scope, Context context) {
        StringBuilder head = times.append(new StringBuilder(80), epochNanos);
        head.append(" [")
                .append(thread)
                .append("] ")
                .append(type)
                .append(':')
                .append(level)
                .append(' ');
        if (scope != null) {
            head.append('{').append(scope).append("} ");
        }
        if (!context.isEmpty()) {
            Stream.of(context.mdc(), context.keyValues())
                    .forEach(pairs -> pairs.forEach((key, value) ->
                            head.append(key).append('=').append(value).append(' ')));
        }
        // A line end in a thread's name or a scope's id must not forge a line.
        return Notation.printable(head.toString());
    }
}
