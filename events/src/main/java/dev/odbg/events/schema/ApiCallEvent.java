package dev.odbg.events.schema;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.settings.EventNames;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** One call of a traced interface. */
@Name(EventNames.API_CALL)
@Label("API Call")
@Description("A call of a traced interface")
@Category("odbg")
@StackTrace(false)
@Registered(false)
public final class ApiCallEvent extends Event {
    @Label("Interface")
    @Description("The interface that was traced")
    @Nullable
    String api;

    @Label("Method")
    @Description("The method that was called")
    @Nullable
    String method;

    @Label("Arguments")
    @Description("Each parameter's name and value when the call ended")
    @Nullable
    String arguments;

    @Label("Result")
    @Description("What the call returned, or the class of what it threw")
    @Nullable
    String result;

    @Label("Failure")
    @Description("The message of what the call threw")
    @Nullable
    String failure;

    @Label("Scope")
    @Description(Fields.SCOPE)
    @Nullable
    String scope;

    public void fill(String api, ApiCall call, @Nullable String scope) {
        this.api = api;
        this.method = call.method();
        this.arguments = call.arguments();
        this.result = call.result();
        this.failure = call.failure();
        this.scope = scope;
    }
}
