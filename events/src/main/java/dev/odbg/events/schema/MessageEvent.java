package dev.odbg.events.schema;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The fields of every message. They are not private, because JFR leaves out the private fields of a base class. */
@Category("odbg")
@StackTrace(false)
@Registered(false)
public abstract class MessageEvent extends Event {
    @Label("Level")
    @Description("How verbose the message is: 1 is the least")
    int level;

    @Label("Component")
    @Description("Who wrote the message")
    @Nullable
    String component;

    @Label("Message")
    @Description("The full text, or a template with {} where the arguments go")
    @Nullable
    String message;

    @Label("Argument 1")
    @Description("The template's first argument")
    @Nullable
    String arg1;

    @Label("Argument 2")
    @Description("The template's second argument")
    @Nullable
    String arg2;

    @Label("Argument 3")
    @Description("The template's third argument")
    @Nullable
    String arg3;

    @Label("Argument 4")
    @Description("The template's fourth argument")
    @Nullable
    String arg4;

    @Label("Form")
    @Description(Fields.FORM)
    @Nullable
    String form;

    @Label("Scope")
    @Description(Fields.SCOPE)
    @Nullable
    String scope;

    /** Sets every field of this class. */
    public final void fill(
            int level,
            String component,
            String message,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4,
            @Nullable String form,
            @Nullable String scope) {
        this.level = level;
        this.component = component;
        this.message = message;
        this.arg1 = arg1;
        this.arg2 = arg2;
        this.arg3 = arg3;
        this.arg4 = arg4;
        this.form = form;
        this.scope = scope;
    }
}
