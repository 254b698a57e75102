package dev.odbg.statement;

import dev.odbg.destination.ComponentName;
import dev.odbg.destination.Routing;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.registry.TypeSlot;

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
            Source source = new Source(component, TypeSlot.unlisted(""), 1, Form.of(Form.Kind.MESSAGE));
            new Selected(source, Routing.toStdout(source), new StringBuilder()).log("{}", 1, new Throwable());
        }
    }
}
