package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;

/** Tells a reader the debug prefix of a component. */
@Name(EventNames.COMPONENT)
@Label("Component")
@Description("A component whose debug prefix is not its name. Written in every chunk")
@Category({"odbg", "Recording"})
@Period("everyChunk")
@StackTrace(false)
@Registered(false)
public final class ComponentEvent extends Event {
    @Label("Component")
    @Description("The component's name, as in its messages")
    String component;

    @Label("Prefix")
    @Description("What stands before --> in its debug lines")
    String prefix;

    public ComponentEvent(String component, String prefix) {
        this.component = component;
        this.prefix = prefix;
    }
}
