package dev.odbg.statement;

import dev.odbg.Span;
import dev.odbg.destination.Destination;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.Message;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.scope.OpenScope;
import org.jspecify.annotations.Nullable;

/** An open span with any content, for any destination. */
final class OpenSpan implements Span, Runnable {
    private final Selected statement;
    private final Content content;
    private final @Nullable String scope = OpenScope.pathOrTraceId(Context.NONE);
    private final Destination timed;
    private final long start;
    private boolean closed;

    OpenSpan(Selected statement, Content content) {
        this.statement = statement;
        this.content = content;
        this.timed = statement.destination().startClock();
        this.start = System.nanoTime();
    }

    @Override
    public void close() {
        OutOfLine.run(this);
    }

    @Override
    public void run() {
        if (!closed) {
            closed = true;
            // JFR does not reveal its own measurement, so one that prints live is stored for the export to repeat.
            long nanos = statement.destination() instanceof JfrWriter ? -1 : System.nanoTime() - start;
            timed.write(new Message(content, Context.NONE, scope, nanos, statement.target(), null));
            statement.haltIfFatal();
        }
    }
}
