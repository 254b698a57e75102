package dev.odbg.log4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.Logger;
import org.apache.logging.log4j.MarkerManager;
import org.apache.logging.log4j.ThreadContext;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.message.ParameterizedMessage;
import org.apache.logging.log4j.message.StringMapMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** Each program prints its own log, which must be the same with odbg and without. */
@Execution(ExecutionMode.CONCURRENT)
class FilterTest {
    private static final String CONFIGURATION = """
            <Configuration>
              %1$s
              <MarkerFilter marker="Audit" onMatch="ACCEPT" onMismatch="NEUTRAL"/>
              <MarkerFilter marker="Private" onMatch="DENY" onMismatch="NEUTRAL"/>
              <Appenders>
                <Console name="out"><PatternLayout pattern="%%p %%c %%m%%ex{1}%%n"/></Console>
              </Appenders>
              <Loggers>
                <Logger name="app" level="info"><ThresholdFilter level="all" onMatch="ACCEPT"/></Logger>
                <%2$s level="info"><AppenderRef ref="out"/></%2$s>
              </Loggers>
            </Configuration>
            """;

    @TempDir
    Path folder;

    static final class EveryCall {
        static final Logger LOG = LogManager.getLogger("app");
        static int supplied;

        public static void main(String[] arguments) {
            LOG.debug("plain");
            LOG.debug("two {} {}", 1, "b");
            LOG.debug("cause {}", (Object) new IllegalStateException("as text"));
            LOG.debug(() -> "supplied " + ++supplied);
            LOG.debug("argument {}", () -> ++supplied);
            LOG.trace(() -> "unwanted " + ++supplied);
            LOG.debug(new ParameterizedMessage("message {}", 3));
            LOG.debug(new StringMapMessage().with("k", "v"));
            LOG.debug(List.of("object"));
            LOG.debug((Object) null);
            LOG.printf(Level.DEBUG, "printf %03d", 4);
            LogManager.getFormatterLogger("formatted").debug("formatter %s", "x");
            LOG.atDebug().log("built {}", 5);
            LOG.debug(MarkerManager.getMarker("Audit"), "audited");
            LOG.debug(MarkerManager.getMarker("Private"), "forbidden");
            if (LOG.isDebugEnabled()) {
                LOG.debug("guarded");
            }
            LOG.info("info {}", 6);
            LOG.info("info {}", () -> 7);
            LOG.warn(List.of("warning"));
            LogManager.shutdown();
        }
    }

    static final class Traces {
        static final Logger LOG = LogManager.getLogger("app");

        public static void main(String[] arguments) {
            System.setProperty("java.util.logging.manager", "org.apache.logging.log4j.jul.LogManager");
            for (String trace : List.of("broken", "healthy")) {
                ThreadContext.put("traceId", trace);
                LOG.debug("of {}", trace);
                LoggerFactory.getLogger("facade").debug("through SLF4J, {}", trace);
                LoggerFactory.getLogger("facade").atDebug().log("fluent, {}", trace);
                java.util.logging.Logger.getLogger("jul").log(java.util.logging.Level.FINE, "through JUL, {0}", trace);
                ((LoggerContext) LogManager.getContext(false)).reconfigure();
            }
            ThreadContext.put("traceId", "broken");
            LOG.debug((Object) null);
            WarnsUnlessDebugging.run();
            Configurator.setLevel("app", Level.DEBUG);
            LOG.debug("now on");
            LOG.error("failed");
        }
    }

    static final class WarnsUnlessDebugging {
        static void run() {
            Logger log = LogManager.getLogger(WarnsUnlessDebugging.class.getName());
            if (log.isDebugEnabled()) {
                log.debug("in full");
            } else {
                log.warn("in short");
            }
        }
    }

    private Child.Result run(String version, String loggers, String filter, String variable, Class<?> program)
            throws Exception {
        Files.writeString(
                folder.resolve("log4j2.xml"),
                CONFIGURATION.formatted(filter, loggers.equals("mixed") ? "AsyncRoot" : "Root"));
        Launch launch = Launch.in(folder)
                .options("-Dlog4j.configurationFile=log4j2.xml")
                .env(variable, "2")
                .env("ODBG_OUTPUT", "a.jfr");
        if (loggers.equals("async")) {
            launch.options("-Dlog4j2.contextSelector=org.apache.logging.log4j.core.async.AsyncLoggerContextSelector");
        }
        return (version.equals("newest") ? launch : launch.withLibraries(version, "log4j-.*"))
                .run(program)
                .expect(0);
    }

    private List<String> recordedWithTheSameLog(String version, String loggers, String variable, Class<?> program)
            throws Exception {
        Child.Result without = run(version, loggers, "", variable, program);
        Child.Result with = run(version, loggers, "<OdbgFilter/>", variable, program);
        assertThat(with.stdout()).contains("WARN").isEqualTo(without.stdout());
        assertThat(with.warnings()).isEmpty();
        return Launch.in(folder)
                .run(Main.class, "print", "a.jfr")
                .expect(0)
                .stdout()
                .lines()
                .map(line -> line.replaceFirst("^\\S+ (-->|\\w+:) ", ""))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"2.17.0,sync", "2.17.0,mixed", "2.17.0,async", "newest,sync", "newest,mixed", "newest,async"})
    void everyKindOfCallIsRecordedOnce(String version, String loggers) throws Exception {
        assertThat(recordedWithTheSameLog(version, loggers, "ODBG_FILTER", EveryCall.class))
                .containsExactlyInAnyOrder(
                        "plain",
                        "two 1 b",
                        "cause java.lang.IllegalStateException: as text",
                        "supplied 1",
                        "argument 2",
                        "message 3",
                        "k=\"v\"",
                        "[object]",
                        "null",
                        "printf 004",
                        "formatter x",
                        "built 5",
                        "audited",
                        "guarded",
                        "info 6",
                        "info 7",
                        "[warning]");
    }

    @Test
    void aFailedTraceGetsItsDetailAcrossReconfigurations() throws Exception {
        assertThat(recordedWithTheSameLog("newest", "sync", "ODBG_HOLD", Traces.class))
                .containsExactlyInAnyOrder(
                        "of broken",
                        "through SLF4J, broken",
                        "fluent, broken",
                        "through JUL, broken",
                        "null",
                        "in short",
                        "now on",
                        "failed");
    }
}
