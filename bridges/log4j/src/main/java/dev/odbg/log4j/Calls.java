package dev.odbg.log4j;

import dev.odbg.Statement;
import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import dev.odbg.log4j.OtherFilters.Verdict;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.LoggerConfig;
import org.apache.logging.log4j.message.Message;
import org.apache.logging.log4j.message.MessageFactory;
import org.jspecify.annotations.Nullable;

/**
 * Judges the calls that one configuration's filter sees. A whole call that Log4j has off is recorded here, and goes no
 * further. Any other goes on to become an event, which {@link Events} records.
 */
final class Calls {
    /** One for all configurations, since Log4j makes its filters anew with each. */
    static final Bridge BRIDGE = new Bridge("Log4j", false);

    /** The loggers for which odbg has said yes where Log4j says no. Their events can outlast a configuration. */
    private static final Set<String> ANSWERED = ConcurrentHashMap.newKeySet();

    static {
        BRIDGE.readMdcWith(Contexts::current);
    }

    private final OdbgFilter own;
    private final Map<String, Known> loggers = new ConcurrentHashMap<>();
    private volatile @Nullable Configuration configuration;
    private OtherFilters others;
    private boolean asynchronous;

    private static final class Known {
        final Logger logger;
        final LibraryLogger odbg;

        @Nullable
        Events events;

        boolean answered;

        Known(Logger logger) {
            this.logger = logger;
            this.odbg = BRIDGE.logger(logger.getName());
        }
    }

    Calls(OdbgFilter own) {
        this.own = own;
        this.others = OtherFilters.of(null, own);
    }

    static boolean hasAnsweredFor(String logger) {
        return ANSWERED.contains(logger);
    }

    static @Nullable String nameOf(@Nullable Marker marker) {
        return marker == null ? null : marker.getName();
    }

    /** Follows the events of all its loggers, since some never pass this filter. */
    void watch(Configuration watched) {
        try {
            noteKindOf(watched.getLoggerContext());
            configuration = watched;
            if (others().leads()) {
                Events.of(watched.getRootLogger(), this);
                watched.getLoggers().values().forEach(config -> Events.of(config, this));
            }
        } catch (Throwable e) {
            BRIDGE.failed(e);
        }
    }

    /** Whether all loggers hand their calls to another thread before they become events. */
    boolean isAsynchronous() {
        return asynchronous;
    }

    @SuppressWarnings("ReferenceEquality")
    OtherFilters others() {
        Configuration watched = configuration;
        Filter all = watched == null ? null : watched.getFilter();
        OtherFilters known = others;
        if (known.all() != all) {
            known = OtherFilters.of(all, own);
            others = known;
        }
        return known;
    }

    /** A logger can have a level that its configuration does not know. */
    Level levelOf(String logger, LoggerConfig config) {
        Known known = loggers.get(logger);
        return known == null ? config.getLevel() : known.logger.getLevel();
    }

    boolean belongsTo(String logger, LoggerConfig config) {
        Configuration watched = configuration;
        return watched != null && config.equals(watched.getLoggerConfig(logger));
    }

    Filter.Result judge(
            Logger logger,
            Level level,
            @Nullable Marker marker,
            @Nullable Object message,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        try {
            Known known = known(logger);
            OtherFilters filters = others();
            Severity severity = Call.severityOf(level);
            Statement statement = known.odbg.statement(severity, nameOf(marker), true);
            if (statement == null || !filters.leads()) {
                return Filter.Result.NEUTRAL;
            }
            Verdict verdict = filters.later().isEmpty()
                    ? Verdict.NEUTRAL
                    : filters.askLater(other -> ask(other, logger, level, marker, message, arguments, thrown));
            if (verdict == null || verdict == Verdict.FORBIDDEN) {
                // If a filter has thrown, Log4j now asks it itself, with the same result as without odbg.
                return verdict == null ? Filter.Result.NEUTRAL : Filter.Result.DENY;
            }
            boolean on = logger.getLevel().intLevel() >= level.intLevel();
            MessageFactory factory = logger.getMessageFactory();
            if (verdict == Verdict.ACCEPTED || (verdict == Verdict.NEUTRAL && on)) {
                watchEvents(known, logger);
                if (asynchronous && Call.isWhole(message, arguments, factory) && !Call.isSupplier(message)) {
                    write(known, statement, Call.of(message, arguments, thrown, factory));
                    RecordedAhead.add(logger.getName(), level, message);
                }
                return Filter.Result.ACCEPT;
            }
            statement = severity.isAtLeast(Severity.INFO) ? known.odbg.statement(severity, null, false) : statement;
            if (statement != null && Call.isWhole(message, arguments, factory)) {
                write(known, statement, Call.of(message, arguments, thrown, factory));
                return Filter.Result.DENY;
            }
            // isDebugEnabled() and debug(null) look the same.
            boolean question = message == null && thrown == null;
            if (statement == null
                    || on
                    || (question && !known.odbg.maySayYes(severity, Call.severityOf(logger.getLevel())))) {
                return Filter.Result.DENY;
            }
            watchEvents(known, logger);
            if (!known.answered) {
                ANSWERED.add(logger.getName());
                known.answered = true;
            }
            return Filter.Result.ACCEPT;
        } catch (Throwable e) {
            BRIDGE.failed(e);
            return Filter.Result.NEUTRAL;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static Filter.Result ask(
            Filter other,
            Logger logger,
            Level level,
            @Nullable Marker marker,
            @Nullable Object message,
            @Nullable Object @Nullable [] arguments,
            @Nullable Throwable thrown) {
        if (arguments != null) {
            return other.filter(logger, level, marker, (String) message, arguments == Call.UNSEEN ? null : arguments);
        }
        return message instanceof Message made
                ? other.filter(logger, level, marker, made, thrown)
                : other.filter(logger, level, marker, message, thrown);
    }

    private static void write(Known known, Statement statement, Call call) {
        known.odbg.write(statement, call.template(), call.arguments(), call.thrown(), null);
    }

    /** This looks each time, since the program can give a logger another configuration or other filters. */
    private void watchEvents(Known known, Logger logger) {
        Events events = known.events;
        if (events == null || !events.stillWatches(logger.get())) {
            known.events = Events.of(logger.get(), this);
        }
    }

    /** Not {@code computeIfAbsent}, since odbg's start can log. */
    private Known known(Logger logger) {
        Known known = loggers.get(logger.getName());
        if (known == null) {
            noteKindOf(logger.getContext());
            if (configuration == null) {
                watch(logger.getContext().getConfiguration());
            }
            known = new Known(logger);
            loggers.put(logger.getName(), known);
        }
        return known;
    }

    /** By name, since that class cannot be loaded without the Disruptor. */
    private void noteKindOf(@Nullable LoggerContext context) {
        if (context != null && context.getClass().getName().endsWith(".AsyncLoggerContext")) {
            asynchronous = true;
        }
    }
}
