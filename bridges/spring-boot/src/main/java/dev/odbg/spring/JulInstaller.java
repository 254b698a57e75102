package dev.odbg.spring;

import dev.odbg.jul.OdbgHandler;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Keeps odbg's handler on the root logger of {@code java.util.logging}, which Tomcat writes to. */
final class JulInstaller implements LoggingBridges.Installer {
    private @Nullable Handler added;

    @Override
    public void ensure() {
        if (isMissing()) {
            add();
        }
    }

    synchronized void remove() {
        if (added != null) {
            Logger.getLogger("").removeHandler(added);
            added.close();
            added = null;
        }
    }

    private synchronized void add() {
        if (isMissing()) {
            added = new OdbgHandler();
            Logger.getLogger("").addHandler(added);
        }
    }

    private static boolean isMissing() {
        // Log4j's manager has no handlers: its loggers are those of Log4j.
        if (LogManager.getLogManager().getClass().getName().startsWith("org.apache.logging.")) {
            return false;
        }
        for (Handler handler : Logger.getLogger("").getHandlers()) {
            if (handler instanceof OdbgHandler) {
                return false;
            }
        }
        return true;
    }
}
