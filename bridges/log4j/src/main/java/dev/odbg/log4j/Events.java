package dev.odbg.log4j;

import dev.odbg.Statement;
import dev.odbg.bridges.Severity;
import java.util.List;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.core.config.Property;
import org.apache.logging.log4j.core.filter.AbstractFilter;
import org.apache.logging.log4j.core.impl.LocationAwareLogEventFactory;
import org.apache.logging.log4j.core.impl.Log4jLogEvent;
import org.apache.logging.log4j.core.impl.LogEventFactory;
import org.apache.logging.log4j.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Records the calls that reach one logger configuration, and keeps from its appenders those that came only because odbg
 * said yes. As the factory of its events, it sees each call once, on the calling thread. As its first filter, it stops
 * events, and sees those of asynchronous loggers, which use no factory.
 */
final class Events extends AbstractFilter implements LogEventFactory, LocationAwareLogEventFactory {
    private static final LogEvent UNWANTED = Log4jLogEvent.newBuilder().build();

    private final LoggerConfig config;
    private final LogEventFactory factory;
    private volatile Calls calls;
    private @Nullable Filter ledFilters;

    private Events(LoggerConfig config, Calls calls) {
        this.config = config;
        this.factory = config.getLogEventFactory();
        this.calls = calls;
    }

    static synchronized Events of(LoggerConfig config, Calls calls) {
        Filter filters = config.getFilter();
        Events events = config.getLogEventFactory() instanceof Events known
                ? known
                : OtherFilters.flatten(filters)
                        .filter(Events.class::isInstance)
                        .map(Events.class::cast)
                        .findFirst()
                        .orElseGet(() -> new Events(config, calls));
        events.calls = calls;
        if (OtherFilters.flatten(filters).noneMatch(events::equals)) {
            config.addFilter(events);
            if (filters != null) {
                // Moves them behind this one, so that none accepts an event outright, and they are never off.
                config.addFilter(filters);
                config.removeFilter(filters);
            }
        }
        if (config.getLogEventFactory().equals(events.factory)) {
            config.setLogEventFactory(events);
        }
        events.ledFilters = config.getFilter();
        return events;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean stillWatches(LoggerConfig current) {
        return current == config && current.getFilter() == ledFilters;
    }

    @Override
    public LogEvent createEvent(
            String logger,
            Marker marker,
            String caller,
            Level level,
            Message message,
            List<Property> properties,
            Throwable thrown) {
        return createEvent(logger, marker, caller, null, level, message, properties, thrown);
    }

    @Override
    @SuppressWarnings("BadInstanceof")
    public LogEvent createEvent(
            String logger,
            Marker marker,
            String caller,
            @Nullable StackTraceElement location,
            Level level,
            Message message,
            List<Property> properties,
            Throwable thrown) {
        try {
            if (!calls.isAsynchronous() && message != null) {
                boolean unwanted = isOff(logger, level)
                        && (calls.others().others().isEmpty()
                                || !calls.others()
                                        .accept(Log4jLogEvent.newBuilder()
                                                .setLoggerName(logger)
                                                .setMarker(marker)
                                                .setLevel(level)
                                                .setMessage(message)
                                                .setThrown(thrown)
                                                .build()));
                Statement statement = statement(logger, level, marker, !unwanted);
                if (statement != null) {
                    Call call = Call.of(message, thrown);
                    Calls.BRIDGE
                            .logger(logger)
                            .write(statement, call.template(), call.arguments(), call.thrown(), null);
                }
                if (unwanted) {
                    return UNWANTED;
                }
            }
        } catch (Throwable e) {
            Calls.BRIDGE.failed(e);
        }
        // In older versions, not every factory takes a location.
        return location != null && (Object) factory instanceof LocationAwareLogEventFactory aware
                ? aware.createEvent(logger, marker, caller, location, level, message, properties, thrown)
                : factory.createEvent(logger, marker, caller, level, message, properties, thrown);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Result filter(LogEvent event) {
        boolean unwanted = event == UNWANTED;
        try {
            String logger = event.getLoggerName();
            // A parent sees its children's events too.
            if (!unwanted && calls.isAsynchronous() && logger != null && calls.belongsTo(logger, config)) {
                unwanted = isOff(logger, event.getLevel()) && !calls.others().accept(event);
                boolean recorded = !unwanted && RecordedAhead.remove(event);
                Statement statement =
                        recorded ? null : statement(logger, event.getLevel(), event.getMarker(), !unwanted);
                if (statement != null) {
                    Call call = Call.of(event.getMessage(), event.getThrown());
                    Calls.BRIDGE
                            .logger(logger)
                            .writeWithMdc(
                                    statement,
                                    call.template(),
                                    call.arguments(),
                                    call.thrown(),
                                    event.getContextData().toMap());
                }
            }
        } catch (Throwable e) {
            Calls.BRIDGE.failed(e);
        }
        return unwanted ? Result.DENY : Result.NEUTRAL;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    private boolean isOff(String logger, Level level) {
        return Calls.hasAnsweredFor(logger) && calls.levelOf(logger, config).intLevel() < level.intLevel();
    }

    private @Nullable Statement statement(String logger, Level level, @Nullable Marker marker, boolean written) {
        Severity severity = Call.severityOf(level);
        return Calls.BRIDGE.mayWant(severity) && calls.others().leads()
                ? Calls.BRIDGE.logger(logger).statement(severity, Calls.nameOf(marker), written)
                : null;
    }
}
