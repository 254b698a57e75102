package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Marker;

/**
 * Keeps from appenders what passed only because odbg said that its level is on. A turbo filter cannot stop all of it:
 * {@code debug(null)} looks like {@code isDebugEnabled()}, and older versions of Logback do not show it fluent calls.
 */
final class AppenderGuard extends Filter<ILoggingEvent> {
    private final OdbgTurboFilter turbo;
    private final Set<Appender<ILoggingEvent>> guarded = ConcurrentHashMap.newKeySet();

    /** Whether the turbo filters have judged a whole call on this thread since odbg last said yes on its own. */
    private final ThreadLocal<Boolean> judged = ThreadLocal.withInitial(() -> false);

    AppenderGuard(OdbgTurboFilter turbo) {
        this.turbo = turbo;
    }

    static List<Logger> withAncestors(Logger logger) {
        String name = logger.getName();
        List<Logger> loggers =
                new ArrayList<>(List.of(logger, logger.getLoggerContext().getLogger(Logger.ROOT_LOGGER_NAME)));
        for (int end = 1; end < name.length(); end++) {
            if (name.charAt(end) == '.' || name.charAt(end) == '$') {
                loggers.add(logger.getLoggerContext().getLogger(name.substring(0, end)));
            }
        }
        return loggers;
    }

    /** odbg is about to say yes on its own. This looks each time, since appenders come and go. */
    void protect(List<Logger> loggers) {
        judged.set(false);
        for (Logger logger : loggers) {
            for (Iterator<Appender<ILoggingEvent>> appenders = logger.iteratorForAppenders(); appenders.hasNext(); ) {
                Appender<ILoggingEvent> appender = appenders.next();
                if (!guarded.contains(appender)) {
                    putFirst(appender);
                }
            }
        }
    }

    /** Only another turbo filter can let a call through that the level would not. */
    void noteCall(Logger logger) {
        if (!Verdict.isAlone(logger)) {
            judged.set(true);
        }
    }

    @Override
    public FilterReply decide(ILoggingEvent event) {
        if (judged.get()) {
            return FilterReply.NEUTRAL;
        }
        Logger logger = ((ch.qos.logback.classic.LoggerContext) turbo.getContext()).getLogger(event.getLoggerName());
        Marker marker = OdbgTurboFilter.first(event.getMarkerList());
        Level level = event.getLevel();
        // The fluent API asks without the marker.
        boolean unwanted = !turbo.passesWithoutOdbg(marker, logger, level)
                && (turbo.selects(marker, logger, level) || turbo.isOnlyOnForOdbg(null, logger, level));
        return unwanted ? FilterReply.DENY : FilterReply.NEUTRAL;
    }

    /** A filter before this one could accept an event outright. */
    private synchronized void putFirst(Appender<ILoggingEvent> appender) {
        if (!guarded.contains(appender)) {
            List<Filter<ILoggingEvent>> own = appender.getCopyOfAttachedFiltersList();
            appender.clearAllFilters();
            appender.addFilter(this);
            own.forEach(appender::addFilter);
            guarded.add(appender);
        }
    }
}
