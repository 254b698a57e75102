package dev.odbg.destination;

import dev.odbg.Span;
import dev.odbg.events.schema.Uncommitted;
import java.util.ArrayList;
import java.util.List;

/**
 * An error on its way back up the stack, to be committed next to the statement. JFR takes the stack trace at the commit,
 * and {@code jfr print} shows five frames of it. This is a span only since the methods that pass it on return one.
 */
public final class PendingError implements Span {
    private record Write(Destination destination, Message message) {}

    private final Uncommitted event;
    private final boolean failure;
    private final List<Write> afterCommit = new ArrayList<>();

    PendingError(Uncommitted event, boolean failure) {
        this.event = event;
        this.failure = failure;
        FailureSignal.raiseIf(failure);
    }

    public Uncommitted event() {
        return event;
    }

    /** Has another destination wait for the commit, so that one that blocks cannot keep the error from the recording. */
    public void thenWrite(Destination destination, Message message) {
        afterCommit.add(new Write(destination, message));
    }

    /** Call this after the commit. */
    @Override
    public void close() {
        FailureSignal.raiseIf(failure);
        for (Write write : afterCommit) {
            write.destination().write(write.message());
        }
    }
}
