package dev.odbg.trace;

import dev.odbg.destination.WriteMeter;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.schema.ApiCallEvent;
import dev.odbg.registry.EventRegistry;
import dev.odbg.scope.OpenScope;
import java.util.Objects;

/** The event of a running call. It is apart from {@link TracedCall}, which must load without the jdk.jfr module. */
final class RecordedCall {
    private final ApiCallEvent event;

    RecordedCall() {
        EventRegistry.ensureCalls();
        event = new ApiCallEvent();
        event.begin();
    }

    void stopClock() {
        event.end();
    }

    void commit(String api, ApiCall call) {
        WriteMeter.add((long) api.length()
                + call.arguments().length()
                + call.result().length()
                + Objects.toString(call.failure(), "").length());
        event.fill(api, call, OpenScope.currentPath());
        event.commit();
    }
}
