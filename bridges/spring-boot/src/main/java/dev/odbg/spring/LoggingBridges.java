package dev.odbg.spring;

import dev.odbg.bridge.BridgedLogger;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** Installs the bridges. Like the logging systems, they belong to the class loader and not to one application context. */
final class LoggingBridges {
    /** The bridge to one logging library. */
    interface Installer {
        /** Does nothing, and quickly, if the bridge is in place. */
        void ensure();
    }

    private static final JulInstaller JUL = new JulInstaller();
    private static volatile @Nullable Installer system;

    private LoggingBridges() {}

    /** Boot sends {@code java.util.logging} to its logging system only if it finds no handler that it does not know. */
    static synchronized void beforeBootConfigures() {
        JUL.remove();
    }

    /** Until the logging is {@code settled}, an initializer may have Boot configure it again, as Spring Cloud's does. */
    static synchronized void install(boolean settled) {
        try {
            Installer found = system == null ? find() : system;
            system = found;
            found.ensure();
            if (settled) {
                JUL.ensure();
            }
        } catch (RuntimeException | LinkageError e) {
            warn(e);
        }
    }

    /** A running program can start its logging system afresh in ways that tell no listener. */
    static void restore() {
        Installer known = system;
        try {
            if (known != null) {
                known.ensure();
            }
        } catch (RuntimeException | LinkageError e) {
            system = null;
            warn(e);
        }
    }

    static boolean isPresent(String className) {
        return ClassUtils.isPresent(className, LoggingBridges.class.getClassLoader());
    }

    private static Installer find() {
        Installer found = isPresent("ch.qos.logback.classic.LoggerContext") ? LogbackInstaller.ifInUse() : null;
        if (found == null && isPresent("org.apache.logging.log4j.core.LoggerContext")) {
            found = Log4jInstaller.ifInUse();
        }
        return found == null ? JUL : found;
    }

    private static void warn(Throwable cause) {
        BridgedLogger.warn("cannot follow the program's logging, because of " + cause);
    }
}
