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
public final class SpanEvent extends MessageEvent {
    @Label("Type")
    @Description(Fields.TYPE)
    String type;

    public SpanEvent(String type) {
        this.type = type;
    }

    public void setForm(@Nullable String form) {
        this.form = form;
    }
}
