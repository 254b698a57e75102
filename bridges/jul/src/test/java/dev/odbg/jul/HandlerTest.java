package dev.odbg.jul;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.jul.LevelChangePropagator;
import dev.odbg.Odbg;
import dev.odbg.logback.OdbgTurboFilter;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.Main;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.apache.juli.logging.Log;
import org.apache.juli.logging.LogFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** Each program prints its own log, which must be the same with odbg and without. */
@Execution(ExecutionMode.CONCURRENT)
class HandlerTest {
    @TempDir
    Path folder;

    /** Takes every record, and asks no filter. */
    public static final class Out extends Handler {
        @Override
        public void publish(LogRecord record) {
            System.out.println(new SimpleFormatter().formatMessage(record));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    static final class Setup {
        static final boolean BRIDGED = Boolean.getBoolean("bridged");

        static void await(BooleanSupplier condition) {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
            while (BRIDGED && !condition.getAsBoolean()) {
                if (System.nanoTime() - deadline > 0) {
                    throw new AssertionError("the level has not changed");
                }
                LockSupport.parkNanos(5_000_000);
            }
        }
    }

    static final class WarnsUnlessDebugging {
        static final Logger LOG = Logger.getLogger(WarnsUnlessDebugging.class.getName());

        static void run() {
            if (LOG.isLoggable(Level.FINE)) {
                LOG.fine("in full");
            } else {
                LOG.warning("in short");
            }
        }
    }

    static final class Levels {
        static final Logger PARENT = Logger.getLogger("dev.odbg.jul");
        static final Logger LOG = Logger.getLogger("app");

        public static void main(String[] arguments) throws Exception {
            WarnsUnlessDebugging.run();
            LOG.fine("fine");
            LOG.finer("unwanted");
            PARENT.fine("of the parent");
            WarnsUnlessDebugging.run();
            System.getLogger("app").log(System.Logger.Level.DEBUG, "system {0}", 1);
            Logger later = Logger.getLogger("later");
            Setup.await(() -> later.isLoggable(Level.FINE));
            later.addHandler(new Out());
            later.setUseParentHandlers(false);
            later.fine("of a later logger");
            later.info("not for the root");
            Logger.getLogger("").setLevel(Level.FINE);
            LOG.fine("on for all");
            Logger.getLogger("").setLevel(Level.INFO);
            LOG.setLevel(Level.WARNING);
            Setup.await(() -> LOG.isLoggable(Level.FINE));
            LOG.info("off again");
            LogManager.getLogManager().readConfiguration();
            LOG.info("read again");
            LOG.fine("fine again");
            Odbg.setFilter("0");
            Setup.await(() -> LOG.getLevel() == null);
            Odbg.setFilter("app:2");
            Setup.await(() -> LOG.isLoggable(Level.FINE));
            LogManager.getLogManager().reset();
            System.out.println(LOG.getLevel() + " " + LOG.getFilter());
        }
    }

    static final class Formats {
        public static void main(String[] arguments) {
            Logger log = Logger.getLogger("app");
            log.log(Level.INFO, "{1} before {0}, it''s '{0}' {2}", new Object[] {1234567L, -4321});
            log.log(Level.INFO, "{0} {1} {2} {3}", new Object[] {0.12345, null, 999, new IllegalStateException("x")});
            log.log(Level.INFO, "{0,number,#.#} and {0,choice,0#none|1#some}", 1.26);
            log.log(Level.INFO, "braces {} {0}", "x");
            log.log(Level.INFO, "C:\\{0}", "x");
            log.log(Level.INFO, "it's {0}");
            log.logrb(
                    Level.INFO,
                    new ListResourceBundle() {
                        @Override
                        protected Object[][] getContents() {
                            return new Object[][] {{"key", "from a bundle: {0}"}};
                        }
                    },
                    "key",
                    "x");
        }
    }

    static final class Tomcat {
        public static void main(String[] arguments) {
            Log log = LogFactory.getLog("app");
            log.info("started");
            if (log.isDebugEnabled()) {
                log.debug("detail");
            }
            log.error("failed");
        }
    }

    static final class ThroughSlf4j {
        public static void main(String[] arguments) {
            LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
            context.getLogger("ROOT").setLevel(ch.qos.logback.classic.Level.INFO);
            context.getLogger("on").setLevel(ch.qos.logback.classic.Level.DEBUG);
            OdbgTurboFilter filter = new OdbgTurboFilter();
            filter.setContext(context);
            filter.start();
            context.addTurboFilter(filter);
            LevelChangePropagator levels = new LevelChangePropagator();
            levels.setContext(context);
            levels.start();
            context.addListener(levels);
            SLF4JBridgeHandler.install();
            Logger log = Logger.getLogger("app");
            log.info("info");
            log.fine("fine");
            Logger.getLogger("on").fine("on in Logback");
        }
    }

    static final class Serves {
        public static void main(String[] arguments) {
            Logger log = Logger.getLogger("app");
            WarnsUnlessDebugging.run();
            log.info("ready");
            Setup.await(() -> log.isLoggable(Level.FINEST));
            ManagementFactory.getPlatformMBeanServer().queryNames(null, null);
            log.finest("boosted");
            log.info("done");
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> {});
        }
    }

    private Launch launch(boolean bridged) throws Exception {
        String name = bridged + ".properties";
        Files.writeString(
                folder.resolve(name),
                "handlers=" + Out.class.getName() + (bridged ? ", dev.odbg.jul.OdbgHandler" : ""));
        Launch launch = Launch.in(folder).options("-Djava.util.logging.config.file=" + name, "-Dbridged=" + bridged);
        return bridged
                ? launch.env("ODBG_OUTPUT", "a.jfr").env("ODBG_FILTER", "app:2,later:2,on:2,dev.odbg.jul:2")
                : launch;
    }

    private List<String> printed() throws Exception {
        return Launch.in(folder)
                .run(Main.class, "print", "a.jfr")
                .expect(0)
                .stdout()
                .lines()
                .map(line -> line.replaceFirst("^\\S+ (-->|\\w+:) ", ""))
                .toList();
    }

    private List<String> recorded() throws Exception {
        return Recorded.texts(folder.resolve("a.jfr"));
    }

    @Test
    void fineArrivesWhateverTheLevelsAndOtherHandlersGetWhatTheyGotBefore() throws Exception {
        Child.Result with = launch(true).run(Levels.class).expect(0);
        assertThat(with.stdout())
                .isEqualTo(launch(false).run(Levels.class).expect(0).stdout());
        assertThat(with.warnings()).isEmpty();
        assertThat(recorded())
                .containsExactly(
                        "in short",
                        "fine",
                        "of the parent",
                        "in short",
                        "system {}",
                        "of a later logger",
                        "not for the root",
                        "on for all",
                        "off again",
                        "read again",
                        "fine again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de"})
    void patternsPrintAsTheJdkPrintsThem(String language) throws Exception {
        List<String> own = launch(true)
                .options("-Duser.language=" + language)
                .run(Formats.class)
                .expect(0)
                .stdout()
                .lines()
                .toList();
        assertThat(printed()).hasSize(7).isEqualTo(own);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tomcatsDebugArrives(boolean old) throws Exception {
        Launch launch = launch(true).options("-Djava.util.logging.manager=org.apache.juli.ClassLoaderLogManager");
        Child.Result result = (old ? launch.withLibraries("tomcat-9", "tomcat-.*") : launch).run(Tomcat.class);
        assertThat(result.expect(0).stdout().lines()).containsExactly("started", "failed");
        assertThat(recorded()).containsExactly("started", "detail", "failed");
    }

    @Test
    void whatGoesOnToSlf4jIsRecordedOnce() throws Exception {
        assertThat(launch(true).run(ThroughSlf4j.class).expect(0).stdout())
                .contains("on in Logback")
                .doesNotContain("fine");
        assertThat(recorded()).containsExactly("info", "fine", "on in Logback");
    }

    @Test
    void aBoostOpensLoggersAndStatusListsThoseLeftAlone() throws Exception {
        try (Child child = launch(true).env("ODBG_FILTER", "0").start(Serves.class)) {
            child.awaitStdout("ready");
            Launch.in(folder).run(Main.class, "boost", "" + child.pid(), "3").expect(0);
            child.awaitStdout("done");
            assertThat(Launch.in(folder)
                            .run(Main.class, "status", "" + child.pid())
                            .expect(0)
                            .stdout())
                    .contains("WarnsUnlessDebugging");
            assertThat(child.finish().expect(0).stdout().lines()).containsExactly("in short", "ready", "done");
        }
        assertThat(recorded()).contains("boosted");
    }
}
