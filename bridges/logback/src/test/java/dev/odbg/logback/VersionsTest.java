package dev.odbg.logback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.filter.LevelFilter;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.MarkerFilter;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.slf4j.Marker;
import org.slf4j.MarkerFactory;

/** Each program prints its own log, which must be the same with odbg and without, on every version of Logback. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class VersionsTest {
    private static final String NEWEST = "newest";

    @TempDir
    Path folder;

    static final class Program {
        static final LoggerContext CONTEXT = (LoggerContext) LoggerFactory.getILoggerFactory();
        static final Logger LOG = CONTEXT.getLogger("app");

        public static void main(String[] arguments) throws Exception {
            CONTEXT.reset();
            Logger root = CONTEXT.getLogger("ROOT");
            root.setLevel(Level.INFO);
            // Two, so that each event is judged twice.
            Stream.of("first ", "second ")
                    .forEach(name -> root.addAppender(appender(
                            event -> System.out.println(name + event.getLevel() + " " + event.getFormattedMessage()))));
            if (Boolean.getBoolean("bridged")) {
                add(new OdbgTurboFilter());
            }
            Class.forName(Program.class.getName().replace("Program", arguments[0]))
                    .asSubclass(Runnable.class)
                    .getDeclaredConstructor()
                    .newInstance()
                    .run();
        }

        static void add(TurboFilter filter) {
            filter.setContext(CONTEXT);
            filter.start();
            CONTEXT.addTurboFilter(filter);
        }

        static Appender<ILoggingEvent> appender(Consumer<ILoggingEvent> out) {
            Appender<ILoggingEvent> appender = new UnsynchronizedAppenderBase<>() {
                @Override
                protected void append(ILoggingEvent event) {
                    out.accept(event);
                }
            };
            appender.start();
            return appender;
        }
    }

    static final class Classic implements Runnable {
        @Override
        public void run() {
            for (String trace : List.of("healthy", "broken")) {
                MDC.put("traceId", trace);
                if (Program.LOG.isDebugEnabled()) {
                    Program.LOG.debug("guarded {}", trace);
                }
                Program.LOG.debug((String) null);
                Program.LOG.info("info");
            }
            Program.LOG.error("failed");
        }
    }

    static final class Fluent implements Runnable {
        @Override
        public void run() {
            MarkerFilter second = new MarkerFilter();
            second.setMarker("Audit");
            second.setOnMatch("ACCEPT");
            Program.add(second);
            Program.LOG.atDebug().addKeyValue("k", "v").log("outer {}", logs());
            Program.LOG.atError().log("failed");
        }

        private static String logs() {
            Program.LOG.info("inner");
            Program.LOG.debug(MarkerFactory.getMarker("Audit"), "audited");
            return "x";
        }
    }

    static final class WarnsUnlessDebugging implements Runnable {
        @Override
        public void run() {
            // A logger that many classes share, and that an ordinary guard has asked often.
            for (int i = 0; i < 50; i++) {
                new Classic().run();
            }
            if (Program.LOG.isDebugEnabled()) {
                Program.LOG.debug("in full");
            } else {
                Program.LOG.warn("in short");
            }
            System.out.println("waits");
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> {});
        }
    }

    static final class GuardsWhileOthersLog implements Runnable {
        @Override
        public void run() {
            Logger busy = Program.CONTEXT.getLogger("busy");
            busy.setAdditive(false);
            Thread other = new Thread(() -> Stream.generate(() -> "noise").forEach(busy::info));
            other.setDaemon(true);
            other.start();
            for (int i = 0; i < 3_000; i++) {
                Appender<ILoggingEvent> errors =
                        Program.appender(event -> System.out.println("leaked " + event.getLevel()));
                LevelFilter only = new LevelFilter();
                only.setLevel(Level.ERROR);
                only.setOnMismatch(FilterReply.DENY);
                only.start();
                errors.addFilter(only);
                busy.addAppender(errors);
                busy.isDebugEnabled();
                busy.detachAppender(errors);
            }
        }
    }

    static final class Breaks implements Runnable {
        @Override
        public void run() {
            Marker broken = (Marker) Proxy.newProxyInstance(
                    Marker.class.getClassLoader(), new Class<?>[] {Marker.class}, (proxy, method, arguments) -> {
                        throw new NoSuchMethodError("of another version");
                    });
            Program.LOG.info(broken, "first");
            Program.LOG.info(broken, "second");
        }
    }

    private Launch launch(String version) {
        Launch launch = Launch.in(folder);
        return version.equals(NEWEST)
                ? launch
                : launch.withLibraries(
                        version, version.startsWith("1.2") ? "(logback|spring|slf4j-api)-.*" : "(logback|spring)-.*");
    }

    private Launch bridged(String version) {
        return launch(version).options("-Dbridged=true").env("ODBG_HOLD", "2").env("ODBG_OUTPUT", "a.jfr");
    }

    private Child.Result runWithTheSameLog(String version, Class<?> program) throws Exception {
        Child.Result with =
                bridged(version).run(Program.class, program.getSimpleName()).expect(0);
        assertThat(with.stdout())
                .isEqualTo(launch(version)
                        .run(Program.class, program.getSimpleName())
                        .expect(0)
                        .stdout());
        return with;
    }

    private List<String> recorded() throws IOException {
        return Recorded.texts(folder.resolve("a.jfr"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.2.13", "1.4.7", NEWEST})
    void aFailedTraceGetsItsDetail(String version) throws Exception {
        assertThat(runWithTheSameLog(version, Classic.class).stderr()).isEmpty();
        assertThat(recorded()).containsExactly("info", "info", "guarded {}", "null", "failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.4.7", "1.5.18", NEWEST})
    void fluentCallsAreRecordedOnceAndReachNoAppenderForOdbgsSake(String version) throws Exception {
        assertThat(runWithTheSameLog(version, Fluent.class).stdout())
                .contains("DEBUG audited")
                .doesNotContain("outer");
        assertThat(recorded()).containsExactly("inner", "audited", "outer {}", "failed");
    }

    @Test
    void aWarningThatStandsInForADebugMessageStaysAndStatusListsItsLogger() throws Exception {
        try (Child child = bridged(NEWEST).start(Program.class, "WarnsUnlessDebugging")) {
            child.awaitStdout("waits");
            assertThat(child.stdout()).contains("first WARN in short");
            assertThat(Launch.in(folder)
                            .run(Main.class, "status", "" + child.pid())
                            .expect(0)
                            .stdout())
                    .contains("own log:\n  app\n");
        }
    }

    @Test
    void anAppendersOwnFiltersAreNeverOff() throws Exception {
        assertThat(bridged(NEWEST)
                        .env("ODBG_MAX_SIZE", "5m")
                        .run(Program.class, "GuardsWhileOthersLog")
                        .expect(0)
                        .stdout())
                .isEmpty();
    }

    @Test
    void aFailureInsideTheBridgeIsOneWarning() throws Exception {
        assertThat(runWithTheSameLog(NEWEST, Breaks.class).warnings())
                .singleElement()
                .asString()
                .contains("Logback", "NoSuchMethodError");
    }

    static final class Serves implements Runnable {
        @Override
        public void run() {
            Program.LOG.info("ready");
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(line -> {});
            new Classic().run();
        }
    }

    @Test
    void theOldestVersionOutlivesABoost() throws Exception {
        try (Child child = launch("1.2.13")
                .options("-Dbridged=true")
                .env("ODBG_OUTPUT", "a.jfr")
                .start(Program.class, "Serves")) {
            child.awaitStdout("ready");
            Launch.in(folder).run(Main.class, "boost", "" + child.pid(), "2").expect(0);
            assertThat(child.finish().expect(0).stdout()).doesNotContain("DEBUG");
        }
        assertThat(recorded()).contains("guarded {}");
    }
}
