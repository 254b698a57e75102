package dev.odbg.destination;

import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Held;
import dev.odbg.events.message.Notation;
import dev.odbg.mask.Masking;
import dev.odbg.scope.OpenScope;
import org.jspecify.annotations.Nullable;

/**
 * One message on its way to a {@link Destination}.
 *
 * @param scope the ids of the scopes that it was written in, or else its trace id
 * @param spanNanos the duration that a span prints, or -1
 * @param target what takes the classic text in place of the standard stream
 * @param held null unless it is being released
 * @param plain whether the body is known to have no credential
 */
public record Message(
        Body body,
        Context context,
        @Nullable String scope,
        long spanNanos,
        @Nullable Appendable target,
        @Nullable Held held,
        boolean plain) {
    public Message(
            Body body,
            Context context,
            @Nullable String scope,
            long spanNanos,
            @Nullable Appendable target,
            @Nullable Held held) {
        this(body, context, scope, spanNanos, target, held, false);
    }

    /** Returns a traced call of the calling thread. */
    public static Message ofCall(ApiCall call, boolean plain) {
        return new Message(call, Context.NONE, OpenScope.pathOrTraceId(Context.NONE), -1, null, null, plain);
    }

    /** Returns a message of the calling thread. */
    public static Message of(Body body, Context context, @Nullable Appendable target) {
        return new Message(body, context, OpenScope.pathOrTraceId(context), -1, target, null);
    }

    /** Each destination that lets a message out calls this, so one that is only held pays nothing. */
    Message masked() {
        return new Message(
                plain ? body : Masking.body(body),
                Masking.context(context),
                Masking.scope(scope),
                spanNanos,
                target,
                held);
    }

    String text(int realLevel) {
        return spanNanos < 0 ? body.text(realLevel) : Notation.withDuration(body.text(realLevel), spanNanos);
    }
}
