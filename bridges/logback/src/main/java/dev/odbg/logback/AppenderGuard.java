package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.filter.Filter;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.Statement;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;

/**
 * Keeps from appenders what passed only because {@code isDebugEnabled()} said yes for odbg. A turbo filter cannot stop all
 * of it: {@code debug(null)} looks like that question, and some versions of Logback do not show it fluent calls. This
 * filter records those calls instead.
 */
final class AppenderGuard extends Filter<ILoggingEvent> {
    /** More than one, since the arguments of a call, and its appenders, can log. */
    private static final int REMEMBERED = 8;

    private final OdbgTurboFilter turbo;

    /** Whether this filter stands first on the appender. */
    private final Map<Appender<ILoggingEvent>, Boolean> guarded = new ConcurrentHashMap<>();

    private @Nullable Appender<ILoggingEvent> lastGuarded;

    /**
     * The thread's latest calls that the turbo filters let through, and the latest events that this filter has judged, as
     * hashes; the first place counts them. An array, so that a thread keeps none of odbg's classes.
     */
    private final ThreadLocal<int[]> recent = ThreadLocal.withInitial(() -> new int[1 + REMEMBERED]);

    AppenderGuard(OdbgTurboFilter turbo) {
        this.turbo = turbo;
    }

    /** Returns whether this filter stands first on the appender, where no other can accept an event outright. */
    boolean protect(Appender<ILoggingEvent> appender) {
        if (appender == lastGuarded) {
            return true;
        }
        Boolean known = guarded.get(appender);
        boolean first =
                known != null ? known : guarded.computeIfAbsent(appender, absent -> Versions.putFirst(this, absent));
        if (first && lastGuarded == null) {
            lastGuarded = appender;
        }
        return first;
    }

    /** The turbo filters have let a whole call through, whose event is about to reach the appenders. */
    void expect(Logger logger, @Nullable String template) {
        remember(recent.get(), hashOfCall(logger.getName(), template));
    }

    @Override
    public FilterReply decide(ILoggingEvent event) {
        try {
            return isUnwanted(event) ? FilterReply.DENY : FilterReply.NEUTRAL;
        } catch (Verdict.OtherFilterFailed e) {
            return FilterReply.NEUTRAL;
        } catch (Throwable e) {
            turbo.bridge.failed(e);
            return FilterReply.NEUTRAL;
        }
    }

    @SuppressWarnings("deprecation")
    private boolean isUnwanted(ILoggingEvent event) {
        int[] hashes = recent.get();
        int passed = System.identityHashCode(event);
        int expected = find(hashes, hashOfCall(event.getLoggerName(), event.getMessage()));
        if (find(hashes, passed) > 0 || find(hashes, ~passed) > 0) {
            // It is on its way to a second appender.
            return find(hashes, ~passed) > 0;
        }
        if (expected > 0) {
            hashes[expected] = passed;
            return false;
        }
        // An asynchronous appender has let it through already, and passes it on.
        if (!Thread.currentThread().getName().equals(event.getThreadName())) {
            return false;
        }
        Logger logger = ((LoggerContext) turbo.getContext()).getLogger(event.getLoggerName());
        Marker marker = event.getMarker();
        Level level = event.getLevel();
        // The fluent API asks without the marker.
        boolean unwanted = !turbo.passesWithoutOdbg(marker, logger, level)
                && (turbo.selects(marker, logger, level)
                        || (turbo.selects(null, logger, level) && !turbo.passesWithoutOdbg(null, logger, level)));
        remember(hashes, unwanted ? ~passed : passed);
        if (event.getMessage() == null || Versions.HIDES_FLUENT_CALLS) {
            record(event, logger, !unwanted);
        }
        return unwanted;
    }

    @SuppressWarnings("deprecation")
    private void record(ILoggingEvent event, Logger logger, boolean written) {
        Severity severity = OdbgTurboFilter.severityOf(event.getLevel());
        LibraryLogger odbg = turbo.known(logger).odbg;
        Statement statement = turbo.bridge.mayWant(severity) && turbo.isStarted()
                ? odbg.statement(severity, OdbgTurboFilter.nameOf(event.getMarker()), written)
                : null;
        if (statement != null) {
            Throwable thrown = event.getThrowableProxy() instanceof ThrowableProxy proxy ? proxy.getThrowable() : null;
            odbg.write(
                    statement,
                    event.getMessage(),
                    event.getArgumentArray(),
                    thrown,
                    Versions.HIDES_FLUENT_CALLS ? Versions.pairs(event.getKeyValuePairs()) : null);
        }
    }

    private static int hashOfCall(String logger, @Nullable String template) {
        return 31 * logger.hashCode() + Objects.hashCode(template);
    }

    private static void remember(int[] hashes, int hash) {
        hashes[0] = hashes[0] % REMEMBERED + 1;
        hashes[hashes[0]] = hash;
    }

    /** Returns the hash's place, or 0. */
    private static int find(int[] hashes, int hash) {
        int place = REMEMBERED;
        while (place > 0 && hashes[place] != hash) {
            place--;
        }
        return place;
    }
}
