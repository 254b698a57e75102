package dev.odbg.log4j;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.LogEvent;
import org.jspecify.annotations.Nullable;

/** Counts the calls that were recorded on their own thread and still wait in the queue of the asynchronous loggers. */
final class RecordedAhead {
    /** Twice the queue's default size. Only calls that Log4j has dropped can add up to it. */
    private static final int MOST = 1 << 19;

    private static final Map<Key, Integer> WAITING = new ConcurrentHashMap<>();

    /** Without a format, it stands for any call. */
    private record Key(
            long thread, String logger, int level, @Nullable String format) {}

    private RecordedAhead() {}

    @SuppressWarnings("deprecation")
    static void add(String logger, Level level, @Nullable Object message) {
        if (WAITING.size() > MOST) {
            WAITING.clear();
        }
        WAITING.merge(
                new Key(
                        Thread.currentThread().getId(),
                        logger,
                        level.intLevel(),
                        message instanceof String text ? text : null),
                1,
                Integer::sum);
    }

    /** Returns whether the event's call was recorded, and forgets it. */
    @SuppressWarnings("deprecation")
    static boolean remove(LogEvent event) {
        return remove(event, event.getMessage().getFormat()) || remove(event, null);
    }

    private static boolean remove(LogEvent event, @Nullable String format) {
        Key key = new Key(
                event.getThreadId(), event.getLoggerName(), event.getLevel().intLevel(), format);
        boolean found = WAITING.containsKey(key);
        WAITING.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
        return found;
    }
}
