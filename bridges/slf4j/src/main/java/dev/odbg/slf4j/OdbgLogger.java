package dev.odbg.slf4j;

import dev.odbg.Statement;
import dev.odbg.bridge.BridgedLogger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.EventConstants;
import org.slf4j.event.Level;
import org.slf4j.event.LoggingEvent;
import org.slf4j.helpers.AbstractLogger;
import org.slf4j.spi.LoggingEventAware;

/**
 * A logger. Serialised, it keeps only its name, by which SLF4J finds it again. It is public because SLF4J replays the
 * calls made during its own start by reflection, and ignores a failure.
 */
public final class OdbgLogger extends AbstractLogger implements LoggingEventAware {
    private static final long serialVersionUID = 1;

    private final transient BridgedLogger logger;
    private final transient ThreadContext mdc;

    OdbgLogger(String name, ThreadContext mdc) {
        this.name = name;
        this.logger = new BridgedLogger(name, true);
        this.mdc = mdc;
    }

    @Override
    public boolean isTraceEnabled() {
        return logger.at(EventConstants.TRACE_INT, null).isEnabled();
    }

    @Override
    public boolean isTraceEnabled(@Nullable Marker marker) {
        return logger.at(EventConstants.TRACE_INT, nameOf(marker)).isEnabled();
    }

    @Override
    public boolean isDebugEnabled() {
        return logger.at(EventConstants.DEBUG_INT, null).isEnabled();
    }

    @Override
    public boolean isDebugEnabled(@Nullable Marker marker) {
        return logger.at(EventConstants.DEBUG_INT, nameOf(marker)).isEnabled();
    }

    @Override
    public boolean isInfoEnabled() {
        return logger.at(EventConstants.INFO_INT, null).isEnabled();
    }

    @Override
    public boolean isInfoEnabled(@Nullable Marker marker) {
        return logger.at(EventConstants.INFO_INT, nameOf(marker)).isEnabled();
    }

    @Override
    public boolean isWarnEnabled() {
        return logger.at(EventConstants.WARN_INT, null).isEnabled();
    }

    @Override
    public boolean isWarnEnabled(@Nullable Marker marker) {
        return logger.at(EventConstants.WARN_INT, nameOf(marker)).isEnabled();
    }

    @Override
    public boolean isErrorEnabled() {
        return logger.at(EventConstants.ERROR_INT, null).isEnabled();
    }

    @Override
    public boolean isErrorEnabled(@Nullable Marker marker) {
        return logger.at(EventConstants.ERROR_INT, nameOf(marker)).isEnabled();
    }

    @Override
    public void log(LoggingEvent event) {
        List<Marker> markers = event.getMarkers();
        Statement statement = logger.at(
                event.getLevel().toInt(), nameOf(markers == null || markers.isEmpty() ? null : markers.get(0)));
        if (statement.isEnabled()) {
            BridgedLogger.write(
                    statement,
                    event.getMessage(),
                    event.getArgumentArray(),
                    event.getThrowable(),
                    mdc.current(),
                    BridgedLogger.pairs(event.getKeyValuePairs(), pair -> pair.key, pair -> pair.value));
        }
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level,
            @Nullable Marker marker,
            @Nullable String template,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        BridgedLogger.write(logger.at(level.toInt(), nameOf(marker)), template, arguments, thrown, mdc.current(), null);
    }

    @Override
    protected @Nullable String getFullyQualifiedCallerName() {
        return null;
    }

    private static @Nullable String nameOf(@Nullable Marker marker) {
        return marker == null ? null : marker.getName();
    }
}
