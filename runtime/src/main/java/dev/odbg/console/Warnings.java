package dev.odbg.console;

import dev.odbg.events.message.Notation;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** odbg's own complaints: each is one line on stderr, once. */
public final class Warnings {
    private static final int MOST = 1_000;
    private static final Set<String> GIVEN = ConcurrentHashMap.newKeySet();

    private Warnings() {}

    public static void once(String text) {
        if (GIVEN.size() < MOST && GIVEN.add(text)) {
            Console.write(System.err, "odbg warning: " + Notation.printable(text) + "\n");
        }
    }

    public static void all(List<String> texts) {
        for (String text : texts) {
            once(text);
        }
    }

    /** Reports an error that a statement kept from its caller. */
    public static void swallowed(Throwable error) {
        try {
            once("a message was lost to " + error.getClass().getName());
        } catch (StackOverflowError | OutOfMemoryError | LinkageError e) {
            // Whatever cost the message also costs the warning.
        }
    }
}
