package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.Statement;
import dev.odbg.bridge.BridgedLogger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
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

    private final Supplier<@Nullable Map<String, String>> mdc = this::currentMdc;

    /** For Logback's configurator. */
    public OdbgTurboFilter() {}

    @Override
    public void start() {
        BridgedLogger.followMdc(mdc);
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
        boolean question = template == null && arguments == null && thrown == null;
        Statement statement = statement(marker, logger, level);
        if (statement == null) {
            if (!question) {
                guard.noteCall(logger);
            }
            return FilterReply.NEUTRAL;
        }
        Verdict verdict =
                Verdict.after(this, logger, other -> other.decide(marker, logger, level, template, arguments, thrown));
        boolean logged = verdict.passes(logger, level);
        Statement recording = toRecord(statement, verdict, logged, logger, level);
        boolean recorded = recording != null;
        if (question) {
            // This is isDebugEnabled(), which must say yes, or debug(null), which then needs the guard.
            if (recorded && !logged) {
                guard.protect(known(logger).withAncestors());
            }
            return logged || recorded ? FilterReply.ACCEPT : FilterReply.DENY;
        }
        if (recording != null) {
            BridgedLogger.write(recording, template, arguments, thrown, mdc.get(), null);
        }
        return reply(logged, logger);
    }

    /** The fluent API has asked whether the level is on, without the marker, and Logback does not look again. */
    @Override
    public FilterReply decide(Logger logger, org.slf4j.event.LoggingEvent event) {
        Level level = Level.convertAnSLF4JLevel(event.getLevel());
        Verdict verdict = Verdict.after(this, logger, other -> other.decide(logger, event));
        boolean logged =
                (verdict == Verdict.NEUTRAL || verdict == Verdict.ACCEPTED) && !isOnlyOnForOdbg(null, logger, level);
        Statement statement = statement(first(event.getMarkers()), logger, level);
        statement = statement == null ? null : toRecord(statement, verdict, logged, logger, level);
        if (statement != null) {
            BridgedLogger.write(
                    statement,
                    event.getMessage(),
                    event.getArgumentArray(),
                    event.getThrowable(),
                    mdc.get(),
                    BridgedLogger.pairs(event.getKeyValuePairs(), pair -> pair.key, pair -> pair.value));
        }
        return reply(logged, logger);
    }

    /** Whether {@code isDebugEnabled()} and its like would say no without odbg, which may say yes. */
    boolean isOnlyOnForOdbg(@Nullable Marker marker, Logger logger, Level level) {
        return selects(marker, logger, level) && !passesWithoutOdbg(marker, logger, level);
    }

    boolean selects(@Nullable Marker marker, Logger logger, Level level) {
        return statement(marker, logger, level) != null;
    }

    boolean passesWithoutOdbg(@Nullable Marker marker, Logger logger, Level level) {
        return Verdict.ofAllBut(this, logger, other -> other.decide(marker, logger, level, null, null, null))
                .passes(logger, level);
    }

    static @Nullable Marker first(@Nullable List<Marker> markers) {
        return markers == null || markers.isEmpty() ? null : markers.get(0);
    }

    private FilterReply reply(boolean logged, Logger logger) {
        guard.noteCall(logger);
        return logged ? FilterReply.ACCEPT : FilterReply.DENY;
    }

    /** INFO and above need no filter, so they are recorded only if Logback writes them or a filter asks. */
    private @Nullable Statement toRecord(
            Statement statement, Verdict verdict, boolean logged, Logger logger, Level level) {
        if (verdict == Verdict.FORBIDDEN) {
            return null;
        }
        Statement wanted = logged || level.levelInt < Level.INFO_INT
                ? statement
                : known(logger).bridge().dropped(Level.toLocationAwareLoggerInteger(level), null);
        return wanted.isEnabled() ? wanted : null;
    }

    /** Returns null if odbg has no use for the call. */
    private @Nullable Statement statement(@Nullable Marker marker, Logger logger, Level level) {
        if (!isStarted() || level.levelInt < Level.TRACE_INT || level.levelInt > Level.ERROR_INT) {
            return null;
        }
        Statement statement = known(logger)
                .bridge()
                .at(Level.toLocationAwareLoggerInteger(level), marker == null ? null : marker.getName());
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

    private @Nullable Map<String, String> currentMdc() {
        MDCAdapter adapter = getContext() instanceof LoggerContext context ? context.getMDCAdapter() : null;
        return adapter instanceof LogbackMDCAdapter shared
                ? shared.getPropertyMap()
                : adapter == null ? null : adapter.getCopyOfContextMap();
    }
}
