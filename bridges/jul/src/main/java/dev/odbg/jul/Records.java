package dev.odbg.jul;

import dev.odbg.Statement;
import dev.odbg.bridges.Bridge;
import dev.odbg.bridges.LibraryLogger;
import dev.odbg.bridges.Severity;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Writes records to odbg. */
final class Records {
    static final Bridge BRIDGE = new Bridge("java.util.logging", false);

    // The numbers of the JDK's levels. Reading them from Level would not be a constant.
    private static final int FINE = 500;
    private static final int INFO = 800;
    private static final int WARNING = 900;
    private static final int SEVERE = 1000;

    private static final String TO_SLF4J = "org.slf4j.bridge.SLF4JBridgeHandler";
    private static final String TO_LOG4J = "org.apache.logging.log4j.jul.Log4jBridgeHandler";

    private static volatile boolean slf4jStarted;

    private Records() {}

    static Severity severityOf(Level level) {
        int number = level.intValue();
        if (number < INFO) {
            return number < FINE ? Severity.TRACE : Severity.DEBUG;
        }
        return number < WARNING ? Severity.INFO : number < SEVERE ? Severity.WARN : Severity.ERROR;
    }

    static @Nullable Logger loggerOf(LogRecord record) {
        String name = record.getLoggerName();
        return name == null ? null : LogManager.getLogManager().getLogger(name);
    }

    static void write(LogRecord record, boolean written) {
        Severity severity = severityOf(record.getLevel());
        if (BRIDGE.mayWant(severity)) {
            LibraryLogger logger = BRIDGE.logger(nameOf(record.getLoggerName()));
            Statement statement = logger.statement(severity, null, written);
            if (statement != null) {
                Patterns.write(record, logger, statement);
            }
        }
    }

    static String nameOf(@Nullable String logger) {
        return logger == null || logger.isEmpty() ? "ROOT" : logger;
    }

    /** Returns the handler by which a logger's records reach odbg: one that leads to another bridge, or else odbg's first. */
    static @Nullable Handler takerOf(Logger logger) {
        Handler first = null;
        for (Logger next = logger; next != null; next = next.getUseParentHandlers() ? next.getParent() : null) {
            for (Handler handler : next.getHandlers()) {
                if (leadsToABridge(handler)) {
                    return handler;
                }
                first = first == null && handler instanceof OdbgHandler ? handler : first;
            }
        }
        return first;
    }

    private static boolean leadsToABridge(Handler handler) {
        String type = handler.getClass().getName();
        if (!type.equals(TO_SLF4J) && !type.equals(TO_LOG4J)) {
            return false;
        }
        if (type.equals(TO_SLF4J) && !slf4jStarted) {
            startSlf4j(handler);
        }
        return Bridge.existsFor("SLF4J") || Bridge.existsFor("Logback") || Bridge.existsFor("Log4j");
    }

    /** The handler is about to do so, and only then is it known whether a bridge is behind it. */
    private static void startSlf4j(Handler handler) {
        slf4jStarted = true;
        try {
            Class.forName("org.slf4j.LoggerFactory", true, handler.getClass().getClassLoader())
                    .getMethod("getILoggerFactory")
                    .invoke(null);
        } catch (ReflectiveOperationException e) {
            // The handler reports that itself.
        }
    }
}
