package dev.odbg.spring;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggerContextListener;
import ch.qos.logback.classic.turbo.TurboFilter;
import dev.odbg.logback.OdbgTurboFilter;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps odbg's turbo filter first in Logback, unless the program's own configuration has one. */
final class LogbackInstaller implements LoggingBridges.Installer, LoggerContextListener {
    private final LoggerContext context;
    private final OdbgTurboFilter filter = new OdbgTurboFilter();

    private LogbackInstaller(LoggerContext context) {
        this.context = context;
        filter.setContext(context);
    }

    static LoggingBridges.@Nullable Installer ifInUse() {
        return LoggerFactory.getILoggerFactory() instanceof LoggerContext context
                ? new LogbackInstaller(context)
                : null;
    }

    @Override
    public void ensure() {
        if (!hasFilter()) {
            add();
        }
    }

    private boolean hasFilter() {
        for (TurboFilter each : context.getTurboFilterList()) {
            if (each instanceof OdbgTurboFilter) {
                return true;
            }
        }
        return false;
    }

    private synchronized void add() {
        if (!hasFilter()) {
            filter.start();
            context.getTurboFilterList().add(0, filter);
            if (!context.getCopyOfListenerList().contains(this)) {
                context.addListener(this);
            }
        }
    }

    @Override
    public boolean isResetResistant() {
        return true;
    }

    /** Logback is about to read its file again. */
    @Override
    public void onReset(LoggerContext unused) {
        ensure();
    }

    @Override
    public void onStart(LoggerContext unused) {}

    @Override
    public void onStop(LoggerContext unused) {}

    @Override
    public void onLevelChange(Logger logger, Level level) {}
}
