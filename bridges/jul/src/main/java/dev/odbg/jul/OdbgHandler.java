package dev.odbg.jul;

import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Puts what odbg's filter selects into the recording, whatever the logger's level, along with the INFO, WARNING and SEVERE
 * records that are written. Other handlers get what they got without it. Add it to the root logger:
 *
 * <pre>{@code handlers = java.util.logging.ConsoleHandler, dev.odbg.jul.OdbgHandler}</pre>
 */
public final class OdbgHandler extends Handler {
    private final Loggers loggers = new Loggers();

    /** Opens the loggers that odbg's filter selects, from now until {@link #close}. */
    public OdbgHandler() {
        loggers.start();
    }

    @Override
    public void publish(@Nullable LogRecord record) {
        try {
            if (record != null && loggers.isOpen() && isLoggable(record)) {
                Logger logger = Records.loggerOf(record);
                Handler first = Records.takerOf(logger == null ? Logger.getLogger("") : logger);
                if (first == null || equals(first)) {
                    Records.write(record, logger == null || !OwnLevel.drops(logger, record));
                }
                loggers.notice(logger);
            }
        } catch (Throwable e) {
            Records.BRIDGE.failed(e);
        }
    }

    @Override
    public void flush() {}

    /** Gives the loggers their own levels and filters back. */
    @Override
    public void close() {
        loggers.close();
    }
}
