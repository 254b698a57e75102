package dev.odbg.statement;

import dev.odbg.events.jfr.SpanEvent;
import dev.odbg.events.text.Content;
import dev.odbg.recording.Registration;

/** The event of an open span. It is apart from {@link OpenSpan}, which must load without the jdk.jfr module. */
final class RecordedSpan {
    private final SpanEvent event;
    private final Route.Recorded way;
    private final Content stored;

    RecordedSpan(Route route, Route.Recorded way, Content content) {
        Registration.ensureSpans();
        this.way = way;
        this.stored = content.stored(way.realLevel(), way.rendered());
        this.event = new SpanEvent(route.type());
        event.fill(
                route.level(),
                route.component(),
                stored.message(),
                stored.argument(0),
                stored.argument(1),
                stored.argument(2),
                stored.argument(3),
                null,
                null);
        event.begin();
    }

    /** JFR does not reveal its own measurement, so the one that was printed live is stored for the export to repeat. */
    void commit(long liveNanos) {
        event.setForm(way.formOf(stored, liveNanos));
        event.commit();
    }
}
