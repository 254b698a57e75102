package dev.odbg.statement;

import dev.odbg.Span;
import dev.odbg.events.text.Content;
import dev.odbg.events.text.Notation;
import org.jspecify.annotations.Nullable;

/** A span that is on, until it closes. */
final class OpenSpan implements Span, Runnable {
    private final Selected statement;
    private final Content content;
    private final @Nullable RecordedSpan recorded;
    private final long liveStart;
    private boolean closed;

    private OpenSpan(Selected statement, Content content) {
        Route route = statement.route();
        this.statement = statement;
        this.content = content;
        this.recorded = route.recorded() == null ? null : new RecordedSpan(route, route.recorded(), content);
        this.liveStart = route.live() == null ? 0 : System.nanoTime();
    }

    static Span start(Selected statement, Content content) {
        return new OpenSpan(statement, content);
    }

    @Override
    public void close() {
        OutOfLine.run(this);
    }

    @Override
    public void run() {
        if (closed) {
            return;
        }
        closed = true;
        Route.Live live = statement.route().live();
        long liveNanos = live == null ? -1 : System.nanoTime() - liveStart;
        if (recorded != null) {
            recorded.commit(liveNanos);
        }
        if (live != null) {
            live.write(Notation.withDuration(content.text(live.realLevel()), liveNanos), statement.target());
        }
        statement.haltIfFatal();
    }
}
