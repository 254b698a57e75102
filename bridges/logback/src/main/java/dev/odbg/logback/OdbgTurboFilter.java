package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.Statement;
import dev.odbg.bridge.BridgedLogger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.spi.MDCAdapter;

/**
 * Puts what odbg's filter selects into the recording, whatever the logger's level, along with the INFO, WARN and ERROR
 * messages that Logback writes. Appenders get exactly what they got without it. Make it the first turbo filter:
 *
 * <pre>{@code <turboFilter class="dev.odbg.logback.OdbgTurboFilter"/>}</pre>
 */
public final class OdbgTurboFilter extends TurboFilter {
    private record Known(BridgedLogger bridge, List<Logger> withAncestors) {}

    private final Map<String, Known> loggers = new ConcurrentHashMap<>();
    private final AppenderGuard guard = new AppenderGuard(this);

    /** For Logback's configurator. */
    public OdbgTurboFilter() {}

    @Override
    public FilterReply decide(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        Statement statement = statement(marker, logger, level);
        if (statement == null) {
            return FilterReply.NEUTRAL;
        }
        if (template != null || arguments != null || thrown != null) {
            BridgedLogger.write(statement, template, arguments, thrown, mdc(logger), null);
            return FilterReply.NEUTRAL;
        }
        // This is isDebugEnabled(), which must say yes, or debug(null), which then needs the guard.
        if (level.isGreaterOrEqual(logger.getEffectiveLevel())) {
            return FilterReply.NEUTRAL;
        }
        guard.protect(known(logger).withAncestors());
        return FilterReply.ACCEPT;
    }

    /** The fluent API has asked whether the level is on, and Logback does not look again. */
    @Override
    public FilterReply decide(Logger logger, org.slf4j.event.LoggingEvent event) {
        Marker marker = first(event.getMarkers());
        Level level = Level.convertAnSLF4JLevel(event.getLevel());
        Statement statement = statement(marker, logger, level);
        if (statement != null) {
            BridgedLogger.write(
                    statement,
                    event.getMessage(),
                    event.getArgumentArray(),
                    event.getThrowable(),
                    mdc(logger),
                    BridgedLogger.pairs(event.getKeyValuePairs(), pair -> pair.key, pair -> pair.value));
        }
        // The question was asked without the marker.
        return isOnlyOnForOdbg(null, logger, level, null, null) ? FilterReply.DENY : FilterReply.NEUTRAL;
    }

    /** Whether odbg selects a call that neither the logger's level nor another turbo filter lets through. */
    boolean isOnlyOnForOdbg(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments) {
        if (level.isGreaterOrEqual(logger.getEffectiveLevel()) || statement(marker, logger, level) == null) {
            return false;
        }
        for (TurboFilter other : logger.getLoggerContext().getTurboFilterList()) {
            FilterReply reply = other instanceof OdbgTurboFilter
                    ? FilterReply.NEUTRAL
                    : other.decide(marker, logger, level, template, arguments, null);
            if (reply != FilterReply.NEUTRAL) {
                return reply == FilterReply.DENY;
            }
        }
        return true;
    }

    static @Nullable Marker first(@Nullable List<Marker> markers) {
        return markers == null || markers.isEmpty() ? null : markers.get(0);
    }

    /** Returns null if the call is not for the recording. */
    private @Nullable Statement statement(@Nullable Marker marker, Logger logger, Level level) {
        if (!isStarted() || level.levelInt < Level.TRACE_INT || level.levelInt > Level.ERROR_INT) {
            return null;
        }
        BridgedLogger bridge = known(logger).bridge();
        if (level.levelInt >= Level.INFO_INT
                && !level.isGreaterOrEqual(logger.getEffectiveLevel())
                && !bridge.isSelected()) {
            return null;
        }
        Statement statement =
                bridge.at(Level.toLocationAwareLoggerInteger(level), marker == null ? null : marker.getName());
        return statement.isEnabled() ? statement : null;
    }

    /** Not {@code computeIfAbsent}, since odbg's start can log. */
    private Known known(Logger logger) {
        String name = logger.getName();
        Known known = loggers.get(name);
        if (known == null) {
            known = new Known(new BridgedLogger(name, false), AppenderGuard.withAncestors(logger));
            loggers.put(name, known);
        }
        return known;
    }

    private static @Nullable Map<String, String> mdc(Logger logger) {
        MDCAdapter mdc = logger.getLoggerContext().getMDCAdapter();
        return mdc instanceof LogbackMDCAdapter shared
                ? shared.getPropertyMap()
                : mdc == null ? null : mdc.getCopyOfContextMap();
    }
}
