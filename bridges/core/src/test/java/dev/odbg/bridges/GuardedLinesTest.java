package dev.odbg.bridges;

import static org.assertj.core.api.Assertions.assertThat;

import org.jboss.logging.annotations.LogMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;

class GuardedLinesTest {
    static Logger log;
    static java.util.logging.Logger jul;
    static boolean rare;

    interface MessageLogger {
        @LogMessage
        void started();
    }

    static class Plain {
        void run() {
            for (int i = 0; i < 3; i++) {
                log.info("before");
                if (log.isDebugEnabled()) {
                    log.debug("detail");
                }
                if (rare) {
                    log.warn("after");
                }
            }
        }
    }

    static class ReturnsEarly {
        void run() {
            if (rare) {
                if (log.isDebugEnabled()) {
                    log.debug("detail");
                }
                return;
            }
            log.error("otherwise");
        }
    }

    static class Facade {
        void run(org.slf4j.event.Level level) {
            if (log.isEnabledForLevel(level)) {
                log.warn("passed on");
            }
        }
    }

    static class Else {
        void run() {
            if (log.isDebugEnabled()) {
                log.debug("in full");
            } else {
                log.warn("in short");
            }
        }
    }

    static class Negated {
        void run() {
            if (!log.isDebugEnabled()) {
                log.warn("in short");
                return;
            }
            log.debug("in full");
        }
    }

    static class SecondCondition {
        void run() {
            if (log.isDebugEnabled() && rare) {
                log.debug("in full");
            } else {
                log.warn("in short");
            }
        }
    }

    static class InAVariable {
        void run() {
            boolean debug = log.isDebugEnabled();
            while (rare) {
                if (debug) {
                    log.debug("in full");
                } else {
                    complain();
                }
            }
        }

        private void complain() {
            log.warn("in short");
        }
    }

    static class InAField {
        final boolean debug = log.isDebugEnabled();

        void run() {
            if (debug) {
                log.warn("only while debugging");
            }
        }
    }

    static class ChoosesAnArgument {
        void run(Throwable cause) {
            log.warn("failed", log.isDebugEnabled() ? cause : null);
        }
    }

    static class WithLevels {
        void run() {
            if (jul.isLoggable(java.util.logging.Level.FINE)) {
                jul.log(java.util.logging.Level.FINE, "in full");
            } else {
                jul.log(java.util.logging.Level.WARNING, "in short");
            }
        }
    }

    static class Inherits extends Else {}

    static class Encloses {
        static class Inner extends Negated {}
    }

    static class WithMessageLogger {
        void run(MessageLogger messages) {
            if (!log.isDebugEnabled()) {
                messages.started();
            }
        }
    }

    static class TraceOrDebug {
        void run() {
            if (log.isTraceEnabled()) {
                log.trace("in full");
            } else if (log.isDebugEnabled()) {
                log.debug("in short");
            }
        }
    }

    private static Effects of(Class<?> type) {
        return ClassFiles.effectsOfFamily(type.getName(), type);
    }

    @ParameterizedTest
    @ValueSource(classes = {Plain.class, ReturnsEarly.class, Facade.class, TraceOrDebug.class})
    void anOrdinaryGuardDecidesAboutNoOtherLine(Class<?> type) {
        assertThat(of(type).reach(Severity.DEBUG, Severity.INFO)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Else.class,
                Negated.class,
                SecondCondition.class,
                InAVariable.class,
                InAField.class,
                ChoosesAnArgument.class,
                WithLevels.class,
                Inherits.class,
                Encloses.class
            })
    void aGuardThatDecidesAboutAWarningMattersWhereWarningsAreWritten(Class<?> type) {
        assertThat(of(type).reach(Severity.DEBUG, Severity.WARN)).isTrue();
        assertThat(of(type).reach(Severity.DEBUG, Severity.ERROR)).isFalse();
        assertThat(of(type).reach(Severity.TRACE, Severity.DEBUG)).isFalse();
    }

    @Test
    void aMessageLoggersMethodHasTheLevelOfItsAnnotation() {
        assertThat(of(WithMessageLogger.class).reach(Severity.DEBUG, Severity.INFO))
                .isTrue();
        assertThat(of(WithMessageLogger.class).reach(Severity.DEBUG, Severity.WARN))
                .isFalse();
    }

    @Test
    void traceInPlaceOfDebugMattersOnlyWhereDebugIsWritten() {
        assertThat(of(TraceOrDebug.class).reach(Severity.TRACE, Severity.DEBUG)).isTrue();
        assertThat(of(TraceOrDebug.class).reach(Severity.TRACE, Severity.INFO)).isFalse();
    }
}
