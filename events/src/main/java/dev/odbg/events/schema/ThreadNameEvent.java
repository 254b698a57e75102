package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;

/** Tells a reader the name that a thread has from now on. */
@Name(EventNames.THREAD_NAME)
@Label("Thread Name")
@Description("The thread's name for the messages that follow. JFR itself keeps the name that it saw first")
@Category({"odbg", "Recording"})
@StackTrace(false)
@Registered(false)
public final class ThreadNameEvent extends Event {
    @Label("Name")
    @Description("The thread's name")
    String name;

    public ThreadNameEvent(String name) {
        this.name = name;
    }
}
