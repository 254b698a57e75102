package dev.odbg.events.schema;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The one type that has a stack trace by default, which the template cannot give. */
@Name("odbg.Error")
@Label("Error")
@Description("Debug messages about failures")
@StackTrace(true)
@Registered(false)
public final class ErrorEvent extends TypeEvent implements Uncommitted {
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
        ErrorEvent event = new ErrorEvent();
        event.fill(level, component, message, arg1, arg2, arg3, arg4, form, scope);
        event.commit();
    }
}
