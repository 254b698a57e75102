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
            print(text);
        }
    }

    public static void all(List<String> texts) {
        for (String text : texts) {
            once(text);
        }
    }

    /** For a caller that sees to it that the warning does not repeat without end. */
    public static void print(String text) {
        Console.write(false, "odbg warning: " + Notation.printable(text) + "\n");
    }
}
