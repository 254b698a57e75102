package dev.odbg.events.schema;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import org.jspecify.annotations.Nullable;

/** Never used as it is: {@link TypeEvents} copies its class file for each type, with the markers replaced. */
@Name(TypeEvents.NAME_MARKER)
@Label(TypeEvents.LABEL_MARKER)
@Description(TypeEvents.DESCRIPTION_MARKER)
@Registered(false)
final class TemplateEvent extends TypeEvent {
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
        TemplateEvent event = new TemplateEvent();
        event.fill(level, component, message, arg1, arg2, arg3, arg4, form, scope);
        event.commit();
    }
}
