package dev.odbg.tools.decode;

import dev.odbg.events.message.ScopePath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.IMCThread;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/**
 * A scope that failed or was slow.
 *
 * @param path the ids of the scopes around it and its own, as its messages have them
 * @param openedBy the id of the thread that opened it
 */
public record EndedScope(
        String id,
        @Nullable String label,
        String path,
        long start,
        long end,
        long openedBy,
        JavaThread closedBy,
        boolean failed,
        boolean slow) {
    /** Returns what makes one of the values of an {@code odbg.Scope} event. */
    public static Function<Object[], @Nullable EndedScope> decoder(List<ValueField> fields) {
        Map<String, Field> known = new HashMap<>();
        Function<String, Field> field = name -> known.computeIfAbsent(name, key -> Field.of(fields, key));
        return values -> {
            long start = field.apply("startTime").number(values);
            JavaThread thread =
                    JavaThread.of((IMCThread) field.apply("eventThread").value(values));
            Field openedBy = field.apply("openedBy");
            return new EndedScope(
                    field.apply("id").text(values),
                    field.apply("label").optionalText(values),
                    field.apply("scope").text(values),
                    start,
                    start + Math.max(0, field.apply("duration").nanos(values)),
                    openedBy.exists() ? openedBy.number(values) : thread.id(),
                    thread,
                    field.apply("failed").flag(values),
                    field.apply("slow").flag(values));
        };
    }

    /** Returns the id of its request. */
    public String root() {
        return ScopePath.root(path);
    }
}
