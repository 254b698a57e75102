package dev.odbg.statement;

import dev.odbg.events.message.Form;

/**
 * Writes one message into a buffer, before the program's first. A class that fails to initialise stays unusable, and the
 * first message may come from a handler that has no stack left.
 */
final class WarmUp {
    private static volatile boolean done;

    private WarmUp() {}

    static void once(ComponentName component) {
        if (!done) {
            done = true;
            Route route = Route.toStream(component, Form.of(Form.Kind.MESSAGE), false);
            OutOfLine.get(() -> new Selected(route, new StringBuilder()), Selected.NOWHERE)
                    .log("{}", 1, new Throwable());
        }
    }
}
