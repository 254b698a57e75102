package dev.odbg.statement;

import dev.odbg.Span;
import dev.odbg.events.schema.SpanEvent;
import dev.odbg.registry.EventRegistry;
import dev.odbg.scope.OpenScope;
import org.jspecify.annotations.Nullable;

/** An open span that goes to JFR. */
final class RecordedSpan implements Span, Runnable {
    private @Nullable SpanEvent event;

    RecordedSpan(
            Route route,
            String message,
            @Nullable String arg1,
            @Nullable String arg2,
            @Nullable String arg3,
            @Nullable String arg4,
            @Nullable String form) {
        EventRegistry.ensureSpans();
        SpanEvent started = new SpanEvent(route.type());
        started.fill(route.level(), route.component(), message, arg1, arg2, arg3, arg4, form, OpenScope.currentPath());
        started.begin();
        event = started;
    }

    void commitWithForm(@Nullable String form) {
        if (event != null) {
            event.setForm(form);
        }
        run();
    }

    @Override
    public void close() {
        OutOfLine.run(this);
    }

    @Override
    public void run() {
        SpanEvent open = event;
        event = null;
        if (open != null) {
            open.commit();
        }
    }
}
