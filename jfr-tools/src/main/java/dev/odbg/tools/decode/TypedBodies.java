package dev.odbg.tools.decode;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the events that have typed fields in place of a {@code message}. */
final class TypedBodies {
    private TypedBodies() {}

    /** Returns what makes a message's body of this event's values, or null if it is not such an event. */
    static @Nullable Function<Object[], Body> decoder(String event, Function<String, Field> lookUp) {
        Map<String, Field> known = new HashMap<>();
        Function<Row, Body> body = switch (event) {
            case EventNames.API_CALL -> TypedBodies::call;
            case EventNames.KERNEL_LAUNCH -> TypedBodies::launch;
            case EventNames.DATA_COPY -> TypedBodies::copy;
            case EventNames.MAP_ENTRY_CREATED -> TypedBodies::created;
            case EventNames.MAP_ENTRY_REMOVED -> TypedBodies::removed;
            default -> null;
        };
        Function<String, Field> fields = name -> known.computeIfAbsent(name, lookUp);
        return body == null ? null : values -> body.apply(new Row(fields, values));
    }

    private static Body call(Row row) {
        return new ApiCall(row.text("method"), row.text("arguments"), row.text("result"), row.optionalText("failure"));
    }

    private static Body launch(Row row) {
        return new OffloadAction.Launch(
                row.text("kernel"),
                row.integer("blocksX"),
                row.integer("blocksY"),
                row.integer("blocksZ"),
                row.integer("threadsX"),
                row.integer("threadsY"),
                row.integer("threadsZ"),
                row.text("mode"),
                row.integer("minThreads"),
                row.integer("maxThreads"),
                row.integer("minBlocks"),
                row.integer("maxBlocks"));
    }

    private static Body copy(Row row) {
        return new OffloadAction.Copy(
                row.flag("toDevice"),
                row.number("hostAddress"),
                row.number("deviceAddress"),
                row.number("size"),
                row.text("name"));
    }

    private static Body created(Row row) {
        return new OffloadAction.EntryCreated(
                row.number("hostBase"),
                row.number("hostAddress"),
                row.number("deviceAllocation"),
                row.number("deviceAddress"),
                row.number("size"),
                row.number("dynamicReferences"),
                row.number("holdReferences"),
                row.text("name"));
    }

    private static Body removed(Row row) {
        return new OffloadAction.EntryRemoved(
                row.number("hostAddress"), row.number("deviceAddress"), row.number("size"), row.text("name"));
    }

    /** One event's values, by field name. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Row(Function<String, Field> fields, Object[] values) {

        String text(String name) {
            return fields.apply(name).text(values);
        }

        @Nullable
        String optionalText(String name) {
            return fields.apply(name).optionalText(values);
        }

        long number(String name) {
            return fields.apply(name).number(values);
        }

        int integer(String name) {
            return fields.apply(name).integer(values);
        }

        boolean flag(String name) {
            return fields.apply(name).flag(values);
        }
    }
}
