package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.Statement;
import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;

/**
 * Puts what odbg's filter selects into the recording, whatever the logger's level, along with the INFO, WARN and ERROR
 * messages that Logback writes. Appenders get exactly what they got without it. Make it the first turbo filter:
 *
 * <pre>{@code <turboFilter class="dev.odbg.logback.OdbgTurboFilter"/>}</pre>
 */
public final class OdbgTurboFilter extends TurboFilter {
    final Bridge bridge = new Bridge("Logback", false);

    private final Map<String, KnownLogger> loggers = new ConcurrentHashMap<>();
    private final AppenderGuard guard = new AppenderGuard(this);

    /** For Logback's configurator. */
    public OdbgTurboFilter() {}

    @Override
    public void start() {
        try {
            bridge.readMdcWith(Versions.mdcOf(getContext()));
        } catch (Throwable e) {
            bridge.failed(e);
        }
        super.start();
    }

    @Override
    public FilterReply decide(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        try {
            Severity severity = severityOf(level);
            if (bridge.mayWant(severity) && isStarted()) {
                return judge(marker, logger, level, severity, template, arguments, thrown);
            }
        } catch (Verdict.OtherFilterFailed e) {
            // Logback now asks that filter itself, with the same result as without odbg.
        } catch (Throwable e) {
            bridge.failed(e);
        }
        return FilterReply.NEUTRAL;
    }

    /** The fluent API has asked whether the level is on, without the marker, and Logback does not look again. */
    @Override
    public FilterReply decide(Logger logger, org.slf4j.event.LoggingEvent event) {
        try {
            return judge(logger, event);
        } catch (Verdict.OtherFilterFailed e) {
            return FilterReply.NEUTRAL;
        } catch (Throwable e) {
            bridge.failed(e);
            return FilterReply.NEUTRAL;
        }
    }

    static Severity severityOf(Level level) {
        int number = level.levelInt;
        if (number < Level.INFO_INT) {
            return number < Level.DEBUG_INT ? Severity.TRACE : Severity.DEBUG;
        }
        return number < Level.WARN_INT ? Severity.INFO : number < Level.ERROR_INT ? Severity.WARN : Severity.ERROR;
    }

    static @Nullable String nameOf(@Nullable Marker marker) {
        return marker == null ? null : marker.getName();
    }

    /** Whether odbg would have {@code isDebugEnabled()} and its like say yes, for a level that Logback may have off. */
    boolean selects(@Nullable Marker marker, Logger logger, Level level) {
        return known(logger).odbg.statement(severityOf(level), nameOf(marker), false) != null;
    }

    boolean passesWithoutOdbg(@Nullable Marker marker, Logger logger, Level level) {
        return Verdict.ofAllBut(this, logger, other -> other.decide(marker, logger, level, null, null, null))
                .passes(logger, level);
    }

    /** Not {@code computeIfAbsent}, since odbg's start can log. */
    KnownLogger known(Logger logger) {
        String name = logger.getName();
        KnownLogger known = loggers.get(name);
        if (known == null) {
            known = new KnownLogger(logger, bridge.logger(name));
            loggers.put(name, known);
        }
        return known;
    }

    private FilterReply judge(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            Severity severity,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        KnownLogger known = known(logger);
        Statement ifWritten = known.odbg.statement(severity, nameOf(marker), true);
        boolean alone = Verdict.isAlone(logger);
        // isDebugEnabled() and debug(null) look the same.
        boolean question = template == null && arguments == null && thrown == null;
        if (ifWritten == null && (alone || question)) {
            return FilterReply.NEUTRAL;
        }
        Verdict verdict = alone
                ? Verdict.NEUTRAL
                : Verdict.after(
                        this, logger, other -> other.decide(marker, logger, level, template, arguments, thrown));
        boolean written = verdict.passes(logger, level);
        Statement statement = verdict == Verdict.FORBIDDEN
                ? null
                : written || !severity.isAtLeast(Severity.INFO)
                        ? ifWritten
                        : known.odbg.statement(severity, null, false);
        if (question) {
            return reply(written ? watched(known) : statement != null && saysYes(known, logger, severity));
        }
        if (statement != null) {
            known.odbg.write(statement, template, arguments, thrown, null);
        }
        if (written) {
            guard.expect(logger, template);
        }
        return reply(written);
    }

    private FilterReply judge(Logger logger, org.slf4j.event.LoggingEvent event) {
        Level level = Level.convertAnSLF4JLevel(event.getLevel());
        Severity severity = severityOf(level);
        Verdict verdict = Verdict.after(this, logger, other -> other.decide(logger, event));
        boolean onlyOnForOdbg = selects(null, logger, level) && !passesWithoutOdbg(null, logger, level);
        boolean written = (verdict == Verdict.NEUTRAL || verdict == Verdict.ACCEPTED) && !onlyOnForOdbg;
        List<Marker> markers = event.getMarkers();
        LibraryLogger odbg = known(logger).odbg;
        Statement statement = verdict == Verdict.FORBIDDEN || !bridge.mayWant(severity) || !isStarted()
                ? null
                : odbg.statement(
                        severity, nameOf(markers == null || markers.isEmpty() ? null : markers.get(0)), written);
        if (statement != null) {
            odbg.write(
                    statement,
                    event.getMessage(),
                    event.getArgumentArray(),
                    event.getThrowable(),
                    Versions.pairs(event.getKeyValuePairs()));
        }
        if (written) {
            guard.expect(logger, event.getMessage());
        }
        return reply(written);
    }

    /** Where no turbo filter sees fluent calls, the guard on the appenders records them. */
    private boolean watched(KnownLogger known) {
        if (Versions.HIDES_FLUENT_CALLS) {
            known.guardAppenders(guard);
        }
        return true;
    }

    private boolean saysYes(KnownLogger known, Logger logger, Severity severity) {
        return known.odbg.maySayYes(severity, severityOf(logger.getEffectiveLevel())) && known.guardAppenders(guard);
    }

    private static FilterReply reply(boolean yes) {
        return yes ? FilterReply.ACCEPT : FilterReply.DENY;
    }
}
