package dev.odbg.log4j;

import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.Marker;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Node;
import org.apache.logging.log4j.core.config.plugins.Plugin;
import org.apache.logging.log4j.core.config.plugins.PluginConfiguration;
import org.apache.logging.log4j.core.config.plugins.PluginFactory;
import org.apache.logging.log4j.core.filter.AbstractFilter;
import org.apache.logging.log4j.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Puts what odbg's filter selects into the recording, whatever the logger's level, along with the INFO, WARN and ERROR
 * messages that Log4j writes. Appenders get exactly what they got without it. Put {@code <OdbgFilter/>} at the top of the
 * configuration.
 */
@Plugin(name = "OdbgFilter", category = Node.CATEGORY, elementType = Filter.ELEMENT_TYPE, printObject = true)
public final class OdbgFilter extends AbstractFilter {
    private final Calls calls = new Calls(this);
    private final @Nullable Configuration configuration;

    private OdbgFilter(@Nullable Configuration configuration) {
        this.configuration = configuration;
    }

    /** Returns a filter to add with {@code Configuration.addFilter}. */
    public static OdbgFilter create() {
        return new OdbgFilter(null);
    }

    /** For Log4j's configurator. */
    @PluginFactory
    public static OdbgFilter createFor(@PluginConfiguration Configuration configuration) {
        return new OdbgFilter(configuration);
    }

    @Override
    public void start() {
        if (configuration != null) {
            calls.watch(configuration);
        }
        super.start();
    }

    @Override
    public Result filter(Logger logger, Level level, Marker marker, Message message, Throwable thrown) {
        return mayWant(level) ? calls.judge(logger, level, marker, message, null, thrown) : Result.NEUTRAL;
    }

    @Override
    public Result filter(Logger logger, Level level, Marker marker, Object message, Throwable thrown) {
        return mayWant(level) ? calls.judge(logger, level, marker, message, null, thrown) : Result.NEUTRAL;
    }

    @Override
    public Result filter(Logger logger, Level level, Marker marker, String text, @Nullable Object... arguments) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, arguments == null ? Call.UNSEEN : arguments, null)
                : Result.NEUTRAL;
    }

    // Log4j's own versions of these would make an array for each call that is off.

    @Override
    public Result filter(Logger logger, Level level, Marker marker, String text, Object p0) {
        return mayWant(level) ? calls.judge(logger, level, marker, text, new Object[] {p0}, null) : Result.NEUTRAL;
    }

    @Override
    public Result filter(Logger logger, Level level, Marker marker, String text, Object p0, Object p1) {
        return mayWant(level) ? calls.judge(logger, level, marker, text, new Object[] {p0, p1}, null) : Result.NEUTRAL;
    }

    @Override
    public Result filter(Logger logger, Level level, Marker marker, String text, Object p0, Object p1, Object p2) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger, Level level, Marker marker, String text, Object p0, Object p1, Object p2, Object p3) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4,
            Object p5) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4,
            Object p5,
            Object p6) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5, p6}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4,
            Object p5,
            Object p6,
            Object p7) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5, p6, p7}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4,
            Object p5,
            Object p6,
            Object p7,
            Object p8) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5, p6, p7, p8}, null)
                : Result.NEUTRAL;
    }

    @Override
    public Result filter(
            Logger logger,
            Level level,
            Marker marker,
            String text,
            Object p0,
            Object p1,
            Object p2,
            Object p3,
            Object p4,
            Object p5,
            Object p6,
            Object p7,
            Object p8,
            Object p9) {
        return mayWant(level)
                ? calls.judge(logger, level, marker, text, new Object[] {p0, p1, p2, p3, p4, p5, p6, p7, p8, p9}, null)
                : Result.NEUTRAL;
    }

    /** Each filter is its own, so that removing one leaves any other. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    private static boolean mayWant(@Nullable Level level) {
        return level != null && Calls.BRIDGE.mayWant(Call.severityOf(level));
    }
}
