package dev.odbg.slf4j;

import dev.odbg.Statement;
import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.event.LoggingEvent;
import org.slf4j.spi.LoggingEventAware;
import org.slf4j.spi.LoggingEventBuilder;
import org.slf4j.spi.NOPLoggingEventBuilder;

/**
 * A logger. Serialised, it keeps only its name, by which SLF4J finds it again. It is public because SLF4J replays the
 * calls made during its own start by reflection, and ignores a failure.
 */
public final class OdbgLogger extends DebugCalls implements LoggingEventAware {
    private static final long serialVersionUID = 1;

    private final transient LibraryLogger logger;

    OdbgLogger(String name, Bridge bridge) {
        super(bridge);
        this.name = name;
        this.logger = bridge.logger(name);
    }

    @Override
    public boolean isTraceEnabled() {
        return answer(Severity.TRACE, null);
    }

    @Override
    public boolean isTraceEnabled(@Nullable Marker marker) {
        return answer(Severity.TRACE, marker);
    }

    @Override
    public boolean isDebugEnabled() {
        return answer(Severity.DEBUG, null);
    }

    @Override
    public boolean isDebugEnabled(@Nullable Marker marker) {
        return answer(Severity.DEBUG, marker);
    }

    @Override
    public boolean isInfoEnabled() {
        return answer(Severity.INFO, null);
    }

    @Override
    public boolean isInfoEnabled(@Nullable Marker marker) {
        return answer(Severity.INFO, marker);
    }

    @Override
    public boolean isWarnEnabled() {
        return answer(Severity.WARN, null);
    }

    @Override
    public boolean isWarnEnabled(@Nullable Marker marker) {
        return answer(Severity.WARN, marker);
    }

    @Override
    public boolean isErrorEnabled() {
        return answer(Severity.ERROR, null);
    }

    @Override
    public boolean isErrorEnabled(@Nullable Marker marker) {
        return answer(Severity.ERROR, marker);
    }

    @Override
    public LoggingEventBuilder atTrace() {
        return atLevel(Level.TRACE);
    }

    @Override
    public LoggingEventBuilder atDebug() {
        return atLevel(Level.DEBUG);
    }

    @Override
    public LoggingEventBuilder atLevel(Level level) {
        return statement(severityOf(level), null) == null
                ? NOPLoggingEventBuilder.singleton()
                : makeLoggingEventBuilder(level);
    }

    @Override
    public void log(LoggingEvent event) {
        List<Marker> markers = event.getMarkers();
        write(
                severityOf(event.getLevel()),
                markers == null || markers.isEmpty() ? null : markers.get(0),
                event.getMessage(),
                event.getArgumentArray(),
                event.getThrowable(),
                Bridge.pairs(event.getKeyValuePairs(), pair -> pair.key, pair -> pair.value));
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        write(severityOf(level), marker, template, arguments, thrown, null);
    }

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    @Override
    void write(
            Severity severity,
            @Nullable Marker marker,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown,
            @Nullable Map<String, ?> keyValues) {
        Statement statement = statement(severity, marker);
        if (statement != null) {
            logger.write(statement, template, arguments, thrown, keyValues);
        }
    }

    /** A level that is only held is off as far as the program's own log goes. */
    private boolean answer(Severity severity, @Nullable Marker marker) {
        Statement statement = statement(severity, marker);
        if (statement == null || !LibraryLogger.isOnlyHeld(statement)) {
            return statement != null;
        }
        try {
            Statement debug = severity == Severity.TRACE ? statement(Severity.DEBUG, null) : null;
            return logger.maySayYes(
                    severity, debug != null && !LibraryLogger.isOnlyHeld(debug) ? Severity.DEBUG : Severity.INFO);
        } catch (Throwable e) {
            bridge.failed(e);
            return false;
        }
    }

    private @Nullable Statement statement(Severity severity, @Nullable Marker marker) {
        try {
            return bridge.mayWant(severity)
                    ? logger.statement(severity, marker == null ? null : marker.getName(), true)
                    : null;
        } catch (Throwable e) {
            bridge.failed(e);
            return null;
        }
    }

    private static Severity severityOf(Level level) {
        return switch (level) {
            case TRACE -> Severity.TRACE;
            case DEBUG -> Severity.DEBUG;
            case INFO -> Severity.INFO;
            case WARN -> Severity.WARN;
            case ERROR -> Severity.ERROR;
        };
    }
}
