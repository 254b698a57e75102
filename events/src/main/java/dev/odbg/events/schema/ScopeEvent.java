package dev.odbg.events.schema;

import dev.odbg.events.settings.EventNames;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.MetadataDefinition;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** A scope that failed or was slow. */
@Name(EventNames.SCOPE)
@Label("Scope")
@Description("A request or task that failed or was slow, from the opening of its scope to the closing")
@Category("odbg")
@StackTrace(false)
@Registered(false)
public final class ScopeEvent extends Event {
    /** JDK 25's {@code jfr print} shows such a field on each event within this one. JDK 17 lacks the annotation. */
    @MetadataDefinition
    @Name("jdk.jfr.Contextual")
    @Label("Context")
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface Contextual {}

    @Label("Id")
    @Description("The scope's own id")
    @Contextual
    @Nullable
    String id;

    @Label("Label")
    @Description("What kind of work it was, such as a request's method and route")
    @Nullable
    String label;

    @Label("Scope")
    @Description("The ids of the scope and those around it, as its messages have them")
    @Nullable
    String scope;

    @Label("Failed")
    @Description("Whether it had an error, or the program failed it")
    boolean failed;

    @Label("Slow")
    @Description("Whether it was open for longer than ODBG_SLOW")
    boolean slow;

    @Label("Opening Thread")
    @Description("The id of the thread that opened it. The event's own thread closed it.")
    long openedBy = Thread.currentThread().getId();

    public void fill(String id, @Nullable String label, String scope, boolean failed, boolean slow) {
        this.id = id;
        this.label = label;
        this.scope = scope;
        this.failed = failed;
        this.slow = slow;
    }
}
