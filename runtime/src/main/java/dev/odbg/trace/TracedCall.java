package dev.odbg.trace;

import dev.odbg.console.Console;
import dev.odbg.console.Warnings;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** One call, written in one piece when it ends to the destinations that asked when it began. */
final class TracedCall {
    private static final LinePrefix NO_PREFIX = Form.of(Form.Kind.CALL).prefix("", "", false);

    /** Set while a thread prints a call's values, whose toString may call the traced interface again. */
    private static final ThreadLocal<Boolean> DESCRIBING = new ThreadLocal<>();

    private final boolean live;
    private final @Nullable RecordedCall recorded;

    private TracedCall(boolean live, @Nullable RecordedCall recorded) {
        this.live = live;
        this.recorded = recorded;
    }

    static TracedCall begin() {
        try {
            Policy policy = Thresholds.policy();
            return new TracedCall(
                    policy.stderr() && policy.program().selection().trace(),
                    policy.isRecording() ? new RecordedCall() : null);
        } catch (Throwable e) {
            Warnings.swallowed(e);
            return new TracedCall(false, null);
        }
    }

    void end(
            Tracer tracer,
            Method method,
            @Nullable Object @Nullable [] arguments,
            @Nullable Object result,
            @Nullable Throwable failure) {
        if (Boolean.TRUE.equals(DESCRIBING.get())) {
            return;
        }
        try {
            if (recorded != null) {
                recorded.stopClock();
            }
            DESCRIBING.set(true);
            ApiCall call =
                    Signature.of(method, tracer.implementation().getClass()).describe(arguments, result, failure);
            if (recorded != null) {
                recorded.commit(tracer.api().getName(), call);
            }
            if (live) {
                Console.write(System.err, NO_PREFIX.lines(call.text()));
            }
        } catch (Throwable e) {
            Warnings.swallowed(e);
        } finally {
            DESCRIBING.set(false);
        }
    }
}
