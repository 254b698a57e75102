package dev.odbg.trace;

import dev.odbg.events.jfr.ApiCallEvent;
import dev.odbg.events.text.ApiCall;
import dev.odbg.recording.Registration;
import dev.odbg.recording.Volume;
import dev.odbg.scope.OpenScope;
import java.util.Objects;

/** The event of a running call. It is apart from {@link TracedCall}, which must load without the jdk.jfr module. */
final class RecordedCall {
    private final ApiCallEvent event;

    RecordedCall() {
        Registration.ensureCalls();
        event = new ApiCallEvent();
        event.begin();
    }

    void stopClock() {
        event.end();
    }

    void commit(String api, ApiCall call) {
        Volume.add((long) api.length()
                + call.arguments().length()
                + call.result().length()
                + Objects.toString(call.failure(), "").length());
        event.fill(api, call, OpenScope.currentPath());
        event.commit();
    }
}
