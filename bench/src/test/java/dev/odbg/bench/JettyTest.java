package dev.odbg.bench;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.events.filter.SecretLoggers;
import dev.odbg.logback.OdbgTurboFilter;
import dev.odbg.slf4j.OdbgProvider;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.ILoggerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.MessageFormatter;

/** The bridges under code that knows nothing of them. */
class JettyTest {
    @TempDir
    Path folder;

    private String print(String file) throws Exception {
        return Launch.in(folder).run(Main.class, "print", file).expect(0).stdout();
    }

    @ParameterizedTest
    @ValueSource(strings = {"odbg", "turbo"})
    void jettyAndHttpClientRecordTheirDebugOutputButNotTheWire(String bridge) throws Exception {
        Launch.in(folder)
                .run(JettyLoad.class, bridge, folder + "/a.jfr", "2", "1")
                .expect(0);
        assertThat(print("a.jfr").lines().map(line -> line.split(" ", 2)[0]).distinct())
                .contains("org.eclipse.jetty.server.Server", "org.apache.hc.client5.http.impl.classic.MainClientExec")
                .noneMatch(logger -> logger.matches(".*\\.(wire|headers)"));
    }

    @Test
    void theSameCallsExportAsLogbackWritesThem() throws Exception {
        Launch.in(folder)
                .options("-Dslf4j.provider=" + JettyLoad.LOGBACK_PROVIDER, "-Dodbg.output=jfr", "-Dodbg.redact=false")
                .run(Replay.class)
                .expect(0);
        String written = Files.readString(folder.resolve("logback.log"));
        assertThat(written.lines().count()).isGreaterThan(300);
        for (String file : List.of("provider.jfr", "turbo.jfr")) {
            // A classic line repeats its prefix, and an empty last line of a message is not printed.
            assertThat(print(file).replaceAll("(?m)^\\S+ --> ", "").lines().filter(line -> !line.isEmpty()))
                    .containsExactlyElementsOf(
                            written.lines().filter(line -> !line.isEmpty()).toList());
        }
    }

    /** Notes the DEBUG calls of one run, with each argument as it was then, and makes them again to each library. */
    static final class Replay {
        private record Call(String logger, String template, List<String> arguments) {}

        public static void main(String[] unused) throws Exception {
            List<Call> calls = new CopyOnWriteArrayList<>();
            LoggerContext ofJetty = (LoggerContext) LoggerFactory.getILoggerFactory();
            LogbackDestination.configure(ofJetty, Path.of("first.log"), "DEBUG");
            ofJetty.addTurboFilter(new TurboFilter() {
                @Override
                public FilterReply decide(
                        Marker marker,
                        Logger logger,
                        Level level,
                        String template,
                        Object[] arguments,
                        Throwable thrown) {
                    if (level == Level.DEBUG
                            && template != null
                            && thrown == null
                            && !SecretLoggers.NAMES.contains(logger.getName().toLowerCase(Locale.ROOT))) {
                        List<String> frozen = Stream.of(arguments == null ? new Object[0] : arguments)
                                .map(value -> MessageFormatter.basicArrayFormat("{}", new Object[] {value}))
                                .toList();
                        calls.add(new Call(logger.getName(), template, frozen));
                    }
                    return FilterReply.NEUTRAL;
                }
            });
            JettyLoad.serve(1, 1, false);
            List<Call> fixed = List.copyOf(calls);
            Consumer<ILoggerFactory> replay = to -> fixed.forEach(call -> to.getLogger(call.logger())
                    .debug(call.template(), call.arguments().toArray()));
            // Another context, since Jetty's threads may still log their exit after the server has stopped.
            LoggerContext context = LogbackDestination.CONTEXT;
            FileAppender<ch.qos.logback.classic.spi.ILoggingEvent> file = new FileAppender<>();
            file.setFile("logback.log");
            LogbackDestination.attach(context, file, "%m%n", "DEBUG");
            replay.accept(context);
            Map<String, String> settings = Map.of("odbg.Filter#spec", "2");
            Recorded.record(
                    Path.of("provider.jfr"), settings, () -> replay.accept(new OdbgProvider().getLoggerFactory()));
            LogbackDestination.addTurboFilter(context, new OdbgTurboFilter());
            Recorded.record(Path.of("turbo.jfr"), settings, () -> replay.accept(context));
        }
    }
}
