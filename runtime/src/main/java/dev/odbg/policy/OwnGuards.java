package dev.odbg.policy;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** The loggers whose guards answer as their library would, since a yes would change the program's own log. */
public final class OwnGuards {
    private static final Set<String> LOGGERS = new ConcurrentSkipListSet<>();

    private OwnGuards() {}

    public static void add(String logger) {
        LOGGERS.add(logger);
    }

    public static List<String> loggers() {
        return List.copyOf(LOGGERS);
    }
}
