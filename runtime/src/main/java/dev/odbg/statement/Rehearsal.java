package dev.odbg.statement;

import dev.odbg.events.message.Form;

/**
 * Writes one message into a buffer, before the program's first. A class that fails to initialise stays unusable, and the
 * first message may come from a handler that has no stack left.
 */
final class Rehearsal {
    private static volatile boolean done;

    private Rehearsal() {}

    static void once(Speaker speaker) {
        if (!done) {
            done = true;
            Route route = Route.toStream(speaker, Form.of(Form.Kind.MESSAGE), false);
            OutOfLine.get(() -> new Selected(route, new StringBuilder()), Selected.NOWHERE)
                    .log("{}", 1, new Throwable());
        }
    }
}
