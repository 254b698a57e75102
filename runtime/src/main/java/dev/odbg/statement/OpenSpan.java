package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.Span;
import dev.odbg.destination.WriteMeter;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Context;
import dev.odbg.events.message.Notation;
import org.jspecify.annotations.Nullable;

/** An open span with any content, for any destination. */
final class OpenSpan implements Span, Runnable {
    private final Selected statement;
    private final Content content;
    private final Content stored;
    private final @Nullable RecordedSpan recorded;
    private final long liveStart;
    private boolean closed;

    OpenSpan(Selected statement, Content content) {
        Route route = statement.route();
        Route.Recorded way = route.recorded();
        this.statement = statement;
        this.content = content;
        this.stored = way == null ? content : content.stored(way.realLevel(), way.rendered());
        this.recorded = way == null
                ? null
                : new RecordedSpan(
                        route,
                        stored.message(),
                        stored.argument(0),
                        stored.argument(1),
                        stored.argument(2),
                        stored.argument(3),
                        null);
        this.liveStart = route.live() == null ? 0 : System.nanoTime();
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
        long liveNanos = statement.route().live() == null ? -1 : System.nanoTime() - liveStart;
        if (recorded != null) {
            WriteMeter.add(stored.length());

            // JFR does not reveal its own measurement, so the one that prints live is stored for the export to repeat.
            recorded.commitWithForm(
                    requireNonNull(statement.route().recorded()).formOf(stored, Context.NONE, liveNanos));
        }
        statement
                .route()
                .writeLive(
                        level -> Notation.withDuration(content.text(level), liveNanos),
                        Context.NONE,
                        statement.target());
        statement.haltIfFatal();
    }
}
