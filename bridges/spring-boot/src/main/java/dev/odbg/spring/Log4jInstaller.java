package dev.odbg.spring;

import dev.odbg.log4j.OdbgFilter;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Filter;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.filter.CompositeFilter;
import org.jspecify.annotations.Nullable;

/** Keeps odbg's filter first in each configuration of Log4j 2, unless that has one. */
final class Log4jInstaller implements LoggingBridges.Installer {
    private final LoggerContext context;

    private Log4jInstaller(LoggerContext context) {
        this.context = context;
    }

    static LoggingBridges.@Nullable Installer ifInUse() {
        if (!(LogManager.getContext(false) instanceof LoggerContext context)) {
            return null;
        }
        context.addPropertyChangeListener(change -> LoggingBridges.restore());
        return new Log4jInstaller(context);
    }

    @Override
    public void ensure() {
        Configuration configuration = context.getConfiguration();
        if (!hasFilter(configuration)) {
            add(configuration);
        }
    }

    /** Log4j only adds filters last, so each of the others is added again before its first place is given up. */
    private synchronized void add(Configuration configuration) {
        if (!hasFilter(configuration)) {
            List<Filter> others = filtersOf(configuration);
            Filter own = OdbgFilter.create();
            own.start();
            configuration.addFilter(own);
            for (Filter other : others) {
                configuration.addFilter(other);
                configuration.removeFilter(other);
            }
        }
    }

    private static boolean hasFilter(Configuration configuration) {
        return configuration.getFilter() instanceof OdbgFilter
                || filtersOf(configuration).stream().anyMatch(OdbgFilter.class::isInstance);
    }

    private static List<Filter> filtersOf(Configuration configuration) {
        Filter filter = configuration.getFilter();
        if (filter instanceof CompositeFilter several) {
            return List.of(several.getFiltersArray());
        }
        return filter == null ? List.of() : List.of(filter);
    }
}
