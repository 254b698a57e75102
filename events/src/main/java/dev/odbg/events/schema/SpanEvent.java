package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import org.jspecify.annotations.Nullable;

/** A message with a duration. */
@Name(EventNames.SPAN)
@Label("Span")
@Description("A stretch of work on one thread")
@Registered(false)
public final class SpanEvent extends MessageEvent implements MessageWriter {
    @Label("Type")
    @Description(Fields.TYPE)
    String type;

    public SpanEvent(String type) {
        this.type = type;
    }

    /** Commits this very event, which has been timing the span. */
    @Override
    public void write(
            int level,
            String component,
            String message,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4,
            @Nullable String form,
            @Nullable String scope) {
        fill(level, component, message, arg1, arg2, arg3, arg4, form, scope);
        commit();
    }
}
