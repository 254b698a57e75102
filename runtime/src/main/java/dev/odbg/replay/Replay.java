package dev.odbg.replay;

import dev.odbg.destination.ComponentName;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.settings.Request;
import dev.odbg.registry.EventRegistry;
import org.jspecify.annotations.Nullable;

/** Writes messages that were read from a log into the running recordings, as they are and whatever is selected. */
public final class Replay {
    private Replay() {}

    /** Says in the current chunk that it holds a log. {@code beganMillis} tells one log from another. */
    public static void describeChunk(Request selected, long beganMillis) {
        EventRegistry.register(FilterEvent.class);
        JfrWriter.filter(selected, FilterEvent.IMPORTED, beganMillis);
    }

    public static void write(
            String component,
            StandardType type,
            Form form,
            Body body,
            @Nullable String formField,
            @Nullable String scope) {
        JfrWriter.commit(Source.of(ComponentName.plain(component), type, form), body, formField, scope, null);
    }
}
