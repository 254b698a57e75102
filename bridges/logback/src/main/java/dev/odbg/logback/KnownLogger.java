package dev.odbg.logback;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import dev.odbg.bridges.LibraryLogger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A Logback logger with its counterpart in odbg, and the loggers whose appenders it reaches. */
final class KnownLogger {
    final LibraryLogger odbg;

    private final Logger[] withAncestors;

    KnownLogger(Logger logger, LibraryLogger odbg) {
        this.odbg = odbg;
        String name = logger.getName();
        List<Logger> loggers =
                new ArrayList<>(List.of(logger, logger.getLoggerContext().getLogger(Logger.ROOT_LOGGER_NAME)));
        for (int end = 1; end < name.length(); end++) {
            if (name.charAt(end) == '.' || name.charAt(end) == '$') {
                loggers.add(logger.getLoggerContext().getLogger(name.substring(0, end)));
            }
        }
        this.withAncestors = loggers.toArray(new Logger[0]);
    }

    /** Returns whether the guard stands first on each appender. This looks each time, since appenders come and go. */
    boolean guardAppenders(AppenderGuard guard) {
        boolean all = true;
        for (Logger logger : withAncestors) {
            for (Iterator<Appender<ILoggingEvent>> appenders = logger.iteratorForAppenders(); appenders.hasNext(); ) {
                all &= guard.protect(appenders.next());
            }
        }
        return all;
    }
}
