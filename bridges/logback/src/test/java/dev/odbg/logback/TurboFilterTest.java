package dev.odbg.logback;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.filter.LevelFilter;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.turbo.DuplicateMessageFilter;
import ch.qos.logback.classic.turbo.MarkerFilter;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.read.ListAppender;
import ch.qos.logback.core.spi.FilterReply;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Marker;
import org.slf4j.MarkerFactory;

class TurboFilterTest {
    private static final Marker AUDIT = MarkerFactory.getMarker("Audit");

    @TempDir
    Path folder;

    private static MarkerFilter onMarker(String name, String reply) {
        MarkerFilter filter = new MarkerFilter();
        filter.setMarker(name);
        filter.setOnMatch(reply);
        return filter;
    }

    /** Makes the calls, and returns what the appender got. Its own filter accepts DEBUG outright. */
    private static List<String> appended(Consumer<Logger> calls, boolean withOdbg) {
        LoggerContext context = new LoggerContext();
        context.setMDCAdapter(new LogbackMDCAdapter());
        if (withOdbg) {
            context.addTurboFilter(new OdbgTurboFilter());
        }
        DuplicateMessageFilter repeats = new DuplicateMessageFilter();
        repeats.setAllowedRepetitions(2);
        context.addTurboFilter(repeats);
        context.addTurboFilter(onMarker("Audit", "ACCEPT"));
        context.addTurboFilter(onMarker("Confidential", "DENY"));
        context.getTurboFilterList().forEach(filter -> {
            filter.setContext(context);
            filter.start();
        });
        LevelFilter debug = new LevelFilter();
        debug.setLevel(Level.DEBUG);
        debug.setOnMatch(FilterReply.ACCEPT);
        debug.start();
        ListAppender<ILoggingEvent> appender = new ListAppender<>();
        appender.addFilter(debug);
        appender.start();
        context.getLogger("org").addAppender(appender);
        context.getLogger("org").setLevel(Level.INFO);
        context.getLogger("org.verbose").setLevel(Level.TRACE);
        context.getLogger("org.quiet").setLevel(Level.ERROR);
        calls.accept(context.getLogger("org.example.Pool"));
        return appender.list.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    /** Checks that the appender gets the same with odbg and without, and returns the recording. */
    private Path record(String spec, Consumer<Logger> calls, String... expectedInAppender) throws IOException {
        assertThat(appended(calls, false)).containsExactly(expectedInAppender);
        return Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#spec", spec),
                () -> assertThat(appended(calls, true)).containsExactly(expectedInAppender));
    }

    @Test
    void theRecordingGetsWhatOdbgSelectsAndAppendersWhatTheyGotBefore() throws IOException {
        Path file = record(
                "org.example:2",
                logger -> {
                    logger.trace("trace");
                    logger.debug("plain {}", 1);
                    if (logger.isDebugEnabled()) {
                        logger.debug("guarded");
                    }
                    logger.atDebug().addKeyValue("k", "v").log("fluent");
                    logger.debug((String) null);
                    logger.debug(AUDIT, "accepted by another filter");
                    logger.info("info");
                    logger.getLoggerContext().getLogger("org.verbose").trace("verbose");
                },
                "accepted by another filter",
                "info",
                "verbose");
        assertThat(Recorded.texts(file))
                .containsExactly("plain {}", "guarded", "fluent", "null", "accepted by another filter", "info");
        assertThat(Recorded.messages(file).get(2).getString("form")).isEqualTo("kv.k=v");
    }

    @Test
    void theApplicationsOwnFiltersDecideForTheRecordingToo() throws IOException {
        Marker confidential = MarkerFactory.getMarker("Confidential");
        Path file = record(
                "org.example:2",
                logger -> {
                    logger.info(confidential, "card 1");
                    logger.debug(confidential, "card 2");
                    logger.atInfo().addMarker(confidential).log("card 3");
                    Logger quiet = logger.getLoggerContext().getLogger("org.quiet");
                    quiet.info("below the level");
                    quiet.info(AUDIT, "accepted");
                },
                "accepted");
        assertThat(Recorded.texts(file)).containsExactly("accepted");
    }

    @Test
    void aFilterThatCountsSeesEachCallOnceAndThinsOnlyTheAppenders() throws IOException {
        Path file = record(
                "org.example:2",
                logger -> IntStream.range(0, 5)
                        .filter(i -> logger.isDebugEnabled() || logger.isDebugEnabled(AUDIT))
                        .forEach(i -> logger.debug(AUDIT, "again {}", i)),
                "again 0",
                "again 1",
                "again 2");
        assertThat(Recorded.texts(file)).hasSize(5);
    }

    @Test
    void aCallThatAnotherFilterAcceptsAndOdbgDoesNotSelectStillReachesTheAppender() throws IOException {
        Path file = record(
                "log:2",
                logger -> {
                    if (logger.isDebugEnabled()) {
                        logger.debug("guarded");
                    }
                    logger.debug(AUDIT, "audited");
                },
                "audited");
        assertThat(Recorded.texts(file)).containsExactly("guarded");
    }

    static final class Resets {
        public static void main(String[] arguments) {
            LoggerContext context = new LoggerContext();
            context.setMDCAdapter(new LogbackMDCAdapter());
            long early = 0;
            for (int round = 0; round < 200; round++) {
                context.reset();
                OdbgTurboFilter filter = new OdbgTurboFilter();
                filter.setContext(context);
                filter.start();
                context.addTurboFilter(filter);
                IntStream.range(0, 2_000)
                        .forEach(i -> context.getLogger("logger" + i).debug(AUDIT, "text"));
                early = round == 10 ? heapInUse() : early;
            }
            System.out.print(heapInUse() - early);
        }

        private static long heapInUse() {
            System.gc();
            return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        }
    }

    @Test
    void resettingLogbackKeepsTheHeapFlat() throws Exception {
        String growth = Launch.in(folder)
                .env("ODBG_FILTER", "other:2")
                // Otherwise a thread's whole allocation buffer, and garbage that a collection leaves, count as in use.
                .options("-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0")
                .run(Resets.class)
                .expect(0)
                .stdout();
        assertThat(Long.parseLong(growth)).isLessThan(2 << 20);
    }
}
