package dev.odbg.jul;

import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The filters that keep from handlers what a logger lets through only for odbg. Each stands in front of the program's own. */
final class Filters {
    /** Records what the logger would have dropped, and what never gets to odbg's handler. */
    private record OfLogger(Logger logger, @Nullable Filter own) implements Filter {
        @Override
        public boolean isLoggable(LogRecord record) {
            boolean written = !OwnLevel.drops(logger, record);
            if (written && own != null && !own.isLoggable(record)) {
                return false;
            }
            try {
                if (!written || (equals(logger.getFilter()) && Records.takerOf(logger) == null)) {
                    Records.write(record, written);
                }
            } catch (Throwable e) {
                Records.BRIDGE.failed(e);
            }
            return written;
        }
    }

    /** For a logger that has only just inherited one of odbg's levels, or lost odbg's filter to one of the program's. */
    private record OfHandler(@Nullable Filter own) implements Filter {
        @Override
        public boolean isLoggable(LogRecord record) {
            Logger logger = Records.loggerOf(record);
            boolean dropped = logger != null && OwnLevel.governs(logger) && OwnLevel.drops(logger, record);
            return !dropped && (own == null || own.isLoggable(record));
        }
    }

    private Filters() {}

    static boolean isOn(Logger logger) {
        return logger.getFilter() instanceof OfLogger filter && filter.logger().equals(logger);
    }

    static void putOn(Logger logger) {
        if (!isOn(logger)) {
            logger.setFilter(new OfLogger(logger, logger.getFilter()));
        }
    }

    static void putOnHandlers(Logger logger) {
        for (Handler handler : logger.getHandlers()) {
            if (!(handler instanceof OdbgHandler) && !(handler.getFilter() instanceof OfHandler)) {
                handler.setFilter(new OfHandler(handler.getFilter()));
            }
        }
    }

    static void takeOff(Logger logger) {
        if (logger.getFilter() instanceof OfLogger filter) {
            logger.setFilter(filter.own());
        }
        for (Handler handler : logger.getHandlers()) {
            if (handler.getFilter() instanceof OfHandler filter) {
                handler.setFilter(filter.own());
            }
        }
    }
}
