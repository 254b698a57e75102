package dev.odbg.logback;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.turbo.DuplicateMessageFilter;
import ch.qos.logback.classic.turbo.DynamicThresholdFilter;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.util.function.Function;

/** What the other turbo filters say about a call. */
enum Verdict {
    NEUTRAL,
    ACCEPTED,
    /** Denied for its level, or as a repeat, which does not keep it out of the recording. */
    THINNED,
    FORBIDDEN;

    /** Another filter has thrown, which is no failure of the bridge. */
    static final class OtherFilterFailed extends RuntimeException {
        private static final long serialVersionUID = 1;

        OtherFilterFailed(RuntimeException cause) {
            super(null, cause, false, false);
        }
    }

    /** Asks in Logback's place, since a filter that counts must see a call only once. */
    static Verdict after(TurboFilter own, Logger logger, Function<TurboFilter, FilterReply> question) {
        return isAlone(logger) ? NEUTRAL : ask(own, false, logger, question);
    }

    /** Asks the filters before odbg's too. */
    static Verdict ofAllBut(TurboFilter own, Logger logger, Function<TurboFilter, FilterReply> question) {
        return isAlone(logger) ? NEUTRAL : ask(own, true, logger, question);
    }

    static boolean isAlone(Logger logger) {
        return logger.getLoggerContext().getTurboFilterList().size() == 1;
    }

    private static Verdict ask(
            TurboFilter own, boolean fromFirst, Logger logger, Function<TurboFilter, FilterReply> question) {
        boolean asking = fromFirst;
        for (TurboFilter filter : logger.getLoggerContext().getTurboFilterList()) {
            FilterReply reply;
            try {
                reply = (asking && filter != own) ? question.apply(filter) : FilterReply.NEUTRAL;
            } catch (RuntimeException e) {
                throw new OtherFilterFailed(e);
            }
            if (reply == FilterReply.ACCEPT) {
                return ACCEPTED;
            }
            if (reply == FilterReply.DENY) {
                return filter instanceof DynamicThresholdFilter || filter instanceof DuplicateMessageFilter
                        ? THINNED
                        : FORBIDDEN;
            }
            asking |= filter == own;
        }
        return NEUTRAL;
    }

    /** Whether Logback would let the call through without odbg. */
    boolean passes(Logger logger, Level level) {
        return this == ACCEPTED || (this == NEUTRAL && level.isGreaterOrEqual(logger.getEffectiveLevel()));
    }
}
