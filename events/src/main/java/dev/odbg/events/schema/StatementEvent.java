package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;

/** Repeats a template and a component, since JFR pools only a string that comes again within the next few. */
@Name(EventNames.STATEMENT)
@Label("Statement")
@Description(
        "A template that is in use. It stands three times, so that JFR stores it once for the messages that follow")
@Category({"odbg", "Recording"})
@StackTrace(false)
@Registered(false)
public final class StatementEvent extends Event {
    private static final String AGAIN = "The same again";

    @Label("Template")
    @Description("The template, or the text of a message without arguments")
    String template;

    @Label("Template 2")
    @Description(AGAIN)
    String template2;

    @Label("Template 3")
    @Description(AGAIN)
    String template3;

    @Label("Writer")
    @Description("The component that wrote it")
    String writer;

    @Label("Writer 2")
    @Description(AGAIN)
    String writer2;

    public StatementEvent(String template, String component) {
        this.template = template;
        this.template2 = template;
        this.template3 = template;
        this.writer = component;
        this.writer2 = component;
    }
}
