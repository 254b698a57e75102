package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import org.jspecify.annotations.Nullable;

/** The event that types without one of their own share. */
@Name(EventNames.OTHER_TYPE)
@Label("Other Type")
@Description("Debug messages of types that cannot have an event of their own")
@Registered(false)
final class OtherTypeEvent extends MessageEvent implements MessageWriter {
    @Label("Type")
    @Description(Fields.TYPE)
    String type;

    OtherTypeEvent(String type) {
        this.type = type;
    }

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
        OtherTypeEvent event = new OtherTypeEvent(type);
        event.fill(level, component, message, arg1, arg2, arg3, arg4, form, scope);
        event.commit();
    }
}
