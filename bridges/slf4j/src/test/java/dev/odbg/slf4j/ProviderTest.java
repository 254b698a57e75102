package dev.odbg.slf4j;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Capture;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.MarkerFactory;
import org.slf4j.helpers.FormattingTuple;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

class ProviderTest {
    @TempDir
    Path folder;

    private String print(String... options) throws Exception {
        return Launch.in(folder)
                .run(
                        Main.class,
                        Stream.concat(Stream.of("print", "a.jfr"), Stream.of(options))
                                .toArray(String[]::new))
                .expect(0)
                .stdout();
    }

    static final class Levels {
        public static void main(String[] arguments) {
            for (String name : List.of("org.example.Pool", "org.noisy.Thing")) {
                Logger logger = LoggerFactory.getLogger(name);
                logger.trace("trace");
                logger.debug("debug {}", 1);
                logger.trace(MarkerFactory.getMarker("Sql"), "marked");
                logger.info("info");
                logger.warn("warn");
                logger.error("error");
            }
        }
    }

    @Test
    void levelsBecomeDebugMessagesAndNoticesOnStderrAndInTheRecording() throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_FILTER", "org.example:2,sql:3,-org.noisy")
                .env("ODBG_OUTPUT", "stderr,a.jfr")
                .run(Levels.class);
        String expected = """
                [main] Log:2 org.example.Pool --> debug 1
                [main] Sql:3 org.example.Pool --> marked
                [main] Log:1 org.example.Pool message: info
                [main] Warning:1 org.example.Pool warning: warn
                [main] Error:1 org.example.Pool error: error
                """;
        assertThat(result.stderr().replaceAll("(?m)^\\d{4}-\\S+ ", "")).isEqualTo(expected);
        assertThat(print("--format", "long").replaceAll("(?m)^\\d{4}-\\S+ ", ""))
                .startsWith(expected + "    at dev.odbg.slf4j.ProviderTest");
        assertThat(print("--debug", "-org.example")).isEmpty();
    }

    @Test
    void noticesReachStderrWithNoFilterAtAll() throws Exception {
        assertThat(Launch.in(folder).env("ODBG_OUTPUT", "jfr").run(Levels.class).stderr())
                .hasLineCount(6);
    }

    @Test
    void randomCallsExportExactlyAsSlf4jFormatsThem() throws Exception {
        Random random = new Random(11);
        Logger logger = LoggerFactory.getLogger("x");
        Object failing = new Object() {
            @Override
            public String toString() {
                throw new IllegalStateException();
            }
        };
        Throwable thrown = new IOException("why");
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement("a.B", "c", "B.java", 1)});
        List<Object> values = Arrays.asList(
                "text", "{}", null, 7, 1.5f, new int[] {1, 2}, new Object[] {"a", new char[] {'b'}}, thrown);
        List<String> atoms = List.of("{}", "{}", "\\", "{", "a ");
        StringBuilder expected = new StringBuilder();
        Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "2"), () -> {
            for (int i = 0; i < 2_000; i++) {
                String template = "m "
                        + random.ints(random.nextInt(8), 0, atoms.size())
                                .mapToObj(atoms::get)
                                .collect(Collectors.joining());
                Object[] arguments = i == 0
                        ? new Object[] {new Object[] {1, failing}}
                        : random.ints(random.nextInt(7), 0, values.size())
                                .mapToObj(values::get)
                                .toArray();
                template = i == 0 ? "{}" : template;
                switch (arguments.length) {
                    case 1 -> logger.debug(template, arguments[0]);
                    case 2 -> logger.debug(template, arguments[0], arguments[1]);
                    default -> logger.debug(template, arguments);
                }
                FormattingTuple formatted = MessageFormatter.arrayFormat(template, arguments);
                expected.append("x --> ")
                        .append(formatted.getMessage())
                        .append(
                                formatted.getThrowable() == null
                                        ? "\n"
                                        : "\nx --> java.io.IOException: why\nx --> \tat a.B.c(B.java:1)\n");
            }
        });
        assertThat(print()).isEqualTo(expected.toString());
    }

    @Test
    void theFluentApiKeyValuePairsTheMdcAndScopesReachJson() throws Exception {
        Logger logger = LoggerFactory.getLogger("x");
        Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "2"), () -> {
            try (MDC.MDCCloseable user = MDC.putCloseable("user", "a;n=n");
                    Scope order = Odbg.scope("order-1");
                    Scope step = Odbg.scope("pay")) {
                logger.atDebug()
                        .addKeyValue("amount", 12)
                        .addArgument(() -> "card")
                        .log("paid by {}");
            }
            logger.debug("outside");
        });
        assertThat(print("--format", "json", "--scope", "order-1"))
                .hasLineCount(1)
                .contains(
                        "\"text\":\"paid by card\",\"template\":\"paid by {}\"",
                        "\"scope\":\"order-1 > pay\"",
                        "\"mdc\":{\"user\":\"a;n=n\"}",
                        "\"keyValues\":{\"amount\":\"12\"}");
        assertThat(print("--format", "json", "--tail", "1")).doesNotContain("mdc");
    }

    @Test
    void aWireLoggerIsSelectedOnlyByItsExactName() {
        Logger wire = LoggerFactory.getLogger("org.apache.hc.client5.http.wire");
        Map.of("5", false, "log:5", false, "org.apache:5", false, "ORG.apache.hc.client5.http.wire:2", true)
                .forEach((filter, selected) -> {
                    try (Capture capture = Odbg.capture(filter)) {
                        assertThat(wire.isDebugEnabled()).as(filter).isEqualTo(selected);
                    }
                });
    }

    @Test
    void aShadedCopyOfAWireLoggerIsGuardedToo() {
        try (Capture capture = Odbg.capture("5")) {
            assertThat(LoggerFactory.getLogger("a.shaded.org.apache.http.wire").isDebugEnabled())
                    .isFalse();
            assertThat(LoggerFactory.getLogger("a.shaded.org.apache.http").isDebugEnabled())
                    .isTrue();
        }
    }

    /** odbg's provider, with a start during which other threads log. */
    public static final class StartsOnManyThreads implements SLF4JServiceProvider {
        private final OdbgProvider odbg = new OdbgProvider();

        public static void main(String[] arguments) {
            LoggerFactory.getILoggerFactory();
        }

        @Override
        public void initialize() {
            odbg.initialize();
            // SLF4J replays these. It may itself lose a call that is under way as its start ends.
            together(() -> LoggerFactory.getLogger("app").error("early")).forEach(CompletableFuture::join);
            together(() -> getLoggerFactory().getLogger("app").error("racing"));
        }

        private static List<CompletableFuture<Void>> together(Runnable call) {
            Phaser all = new Phaser(8);
            Runnable work = () -> {
                all.arriveAndAwaitAdvance();
                call.run();
            };
            return Stream.generate(() -> CompletableFuture.runAsync(work, task -> new Thread(task).start()))
                    .limit(8)
                    .toList();
        }

        @Override
        public ILoggerFactory getLoggerFactory() {
            return odbg.getLoggerFactory();
        }

        @Override
        public IMarkerFactory getMarkerFactory() {
            return odbg.getMarkerFactory();
        }

        @Override
        public MDCAdapter getMDCAdapter() {
            return odbg.getMDCAdapter();
        }

        @Override
        public String getRequestedApiVersion() {
            return odbg.getRequestedApiVersion();
        }
    }

    @Test
    void callsMadeWhileSlf4jStartsAreKept() throws Exception {
        String stderr = Launch.in(folder)
                .options("-Dslf4j.provider=" + StartsOnManyThreads.class.getName())
                .run(StartsOnManyThreads.class)
                .expect(0)
                .stderr();
        for (String text : List.of("early", "racing")) {
            assertThat(stderr.lines())
                    .filteredOn(line -> line.endsWith("app error: " + text))
                    .hasSize(8);
        }
    }

    static final class ManyMarkers {
        public static void main(String[] arguments) {
            Logger logger = LoggerFactory.getLogger("app");
            for (int i = 0; i <= 300_000; i++) {
                logger.debug(MarkerFactory.getDetachedMarker("user-" + i), "hello {}", i);
            }
        }
    }

    @Test
    void aMarkerForEachRequestNeitherFillsTheHeapNorStopsFiltering() throws Exception {
        Launch.in(folder)
                .env("ODBG_FILTER", "user-300000:2")
                .env("ODBG_OUTPUT", "a.jfr")
                .options("-Xmx48m")
                .run(ManyMarkers.class)
                .expect(0);
        assertThat(print()).isEqualTo("app --> hello 300000\n");
    }

    /** The test's class path routes the JDK's System.Logger to SLF4J, and JMX logs as it starts. */
    static final class StartsThroughJmx {
        public static void main(String[] arguments) {
            Runnable jmx = () -> System.out.println(
                    ManagementFactory.getPlatformMBeanServer().getDefaultDomain());
            Runnable log = () -> LoggerFactory.getLogger("app").debug("started");
            switch (arguments[0]) {
                case "odbg first" -> Stream.of(log, jmx).forEach(Runnable::run);
                case "jmx first" -> Stream.of(jmx, log).forEach(Runnable::run);
                default ->
                    Stream.of(jmx, log)
                            .map(work -> CompletableFuture.runAsync(work, task -> new Thread(task).start()))
                            .toList()
                            .forEach(CompletableFuture::join);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"odbg first", "jmx first", "together", "together", "together"})
    void loggingFromInsideOdbgsOwnStartNeitherRecursesNorDeadlocks(String order) throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_FILTER", "3")
                .env("ODBG_OUTPUT", "a.jfr")
                .run(StartsThroughJmx.class, order)
                .expect(0);
        assertThat(result.stdout()).isEqualTo("DefaultDomain\n");
        assertThat(result.warnings()).isEmpty();
        assertThat(print("--debug", "app:2")).isEqualTo("app --> started\n");
    }

    static final class SendsStderrToALogger {
        public static void main(String[] arguments) {
            Logger stderr = LoggerFactory.getLogger("stderr");
            ByteArrayOutputStream toLogger = new ByteArrayOutputStream() {
                @Override
                public void flush() {
                    String text = toString(UTF_8);
                    if (text.endsWith("\n")) {
                        reset();
                        text.lines().forEach(stderr::error);
                    }
                }
            };
            System.setErr(new PrintStream(toLogger, true, UTF_8));
            for (String step : arguments) {
                if (step.equals("print")) {
                    System.err.println("printed");
                } else {
                    LoggerFactory.getLogger("app").warn("logged\non two lines");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"print log print", "log print log"})
    void stderrThatIsSentToALoggerGivesEachLineOnce(String steps) throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_OUTPUT", "a.jfr")
                .run(SendsStderrToALogger.class, steps.split(" "))
                .expect(0);
        String expected = steps.replace(" ", "")
                .replace("print", "stderr error: printed\n")
                .replace("log", "app warning: logged\napp warning: on two lines\n");
        assertThat(result.stderr().replaceAll("(?m)^\\S+ \\[main] \\S+ ", "")).isEqualTo(expected);
        assertThat(print()).isEqualTo(expected);
    }

    static final class WarnsUnlessDebugging {
        private static final Logger LOG = LoggerFactory.getLogger(WarnsUnlessDebugging.class);

        public static void main(String[] arguments) {
            LOG.debug("unguarded");
            LOG.atDebug().log("fluent");
            if (LOG.isDebugEnabled()) {
                LOG.debug("in full");
            } else {
                LOG.warn("in short");
            }
            LOG.error("failed");
        }
    }

    @ParameterizedTest
    @CsvSource({"ODBG_HOLD, in short/unguarded/fluent/failed", "ODBG_FILTER, unguarded/fluent/in full/failed"})
    void aWarningThatStandsInForADebugMessageStaysWhileDebugIsOnlyHeld(String variable, String lines) throws Exception {
        assertThat(Launch.in(folder)
                        .env(variable, "2")
                        .run(WarnsUnlessDebugging.class)
                        .stderr()
                        .lines()
                        .map(line -> line.replaceFirst(".*(-->|:) ", "")))
                .containsExactly(lines.split("/"));
    }
}
