package dev.odbg.bench.statement;

import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Destination;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Scratch;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.bench.fixture.Workload;
import dev.odbg.jul.OdbgHandler;
import dev.odbg.log4j.OdbgFilter;
import dev.odbg.logback.OdbgTurboFilter;
import dev.odbg.slf4j.OdbgProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.SimpleFormatter;
import java.util.stream.IntStream;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.LoggerContext;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The {@link Workload} through each bridge, and into its library's own file. DEBUG is on or held, and TRACE is off everywhere. */
public class BridgeBenchmark extends Timing {
    private static final int TURNS = 1_024;
    private static final Map<String, String> WRITTEN = Map.of("odbg.Filter#spec", "2");

    static final class Provider {
        static final org.slf4j.Logger[] LOGGERS =
                Workload.loggers(new OdbgProvider().getLoggerFactory()::getLogger, org.slf4j.Logger[]::new);

        private Provider() {}
    }

    static final class Turbo {
        static final org.slf4j.Logger[] LOGGERS = Slf4jBenchmark.Logback.LOGGERS;

        static {
            LogbackDestination.addTurboFilter(LogbackDestination.CONTEXT, new OdbgTurboFilter());
        }

        private Turbo() {}
    }

    static final class Filter {
        static final LoggerContext CONTEXT = Log4jDestination.context();
        static final Logger[] LOGGERS = Workload.loggers(CONTEXT::getLogger, Logger[]::new);

        static {
            CONTEXT.getConfiguration().addFilter(OdbgFilter.create());
        }

        private Filter() {}
    }

    static final class Handler {
        static final java.util.logging.Logger[] LOGGERS = Jul.LOGGERS;

        static {
            java.util.logging.Logger.getLogger("").addHandler(new OdbgHandler());
        }

        private Handler() {}
    }

    @State(Scope.Benchmark)
    public static class Written extends RecordingDestination {
        public Written() {
            super(WRITTEN);
        }
    }

    @State(Scope.Benchmark)
    public static class Log4j extends Log4jDestination {
        static final Logger[] LOGGERS = Workload.loggers(context()::getLogger, Logger[]::new);

        public Log4j() {
            super("DEBUG");
        }
    }

    @State(Scope.Benchmark)
    public static class Jul extends Destination {
        static final java.util.logging.Logger[] LOGGERS =
                Workload.loggers(java.util.logging.Logger::getLogger, java.util.logging.Logger[]::new);
        static final String[] PATTERNS = IntStream.range(0, Workload.STATEMENTS)
                .mapToObj(Workload::line)
                .map(line -> line.head() + "{0}" + line.second() + "{1}" + line.third() + "{2}" + line.tail())
                .toArray(String[]::new);

        @Override
        protected void open(Path file) throws IOException {
            System.setProperty("java.util.logging.SimpleFormatter.format", "%1$tF %1$tT %4$s %3$s %5$s%n");
            FileHandler handler = new FileHandler(file.toString(), 0, 1);
            handler.setFormatter(new SimpleFormatter());
            for (java.util.logging.Logger logger : LOGGERS) {
                logger.setLevel(Level.FINE);
            }
            java.util.logging.Logger.getLogger("").addHandler(handler);
        }

        @Override
        protected long closeAndCount(Path file) throws IOException {
            LogManager.getLogManager().reset();
            return Scratch.lines(file);
        }
    }

    @Benchmark
    public void provider(Written to, Changing in) {
        on(Provider.LOGGERS, in);
    }

    @Benchmark
    public void providerHeld(HeldBenchmark.ByThread to, Changing in) {
        on(Provider.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void providerOff(Written to) {
        off(Provider.LOGGERS);
    }

    @Benchmark
    public void turbo(Written to, Changing in) {
        on(Turbo.LOGGERS, in);
    }

    @Benchmark
    public void turboHeld(HeldBenchmark.ByThread to, Changing in) {
        on(Turbo.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void turboOff(Written to) {
        off(Turbo.LOGGERS);
    }

    @Benchmark
    public void filter(Written to, Changing in) {
        on(Filter.LOGGERS, in);
    }

    @Benchmark
    public void filterHeld(HeldBenchmark.ByThread to, Changing in) {
        on(Filter.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void filterOff(Written to) {
        off(Filter.LOGGERS);
    }

    @Benchmark
    public void handler(Written to, Changing in) {
        on(Handler.LOGGERS, in);
    }

    @Benchmark
    public void handlerHeld(HeldBenchmark.ByThread to, Changing in) {
        on(Handler.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void handlerOff(Written to) {
        off(Handler.LOGGERS);
    }

    @Benchmark
    public void logback(Slf4jBenchmark.Logback to, Changing in) {
        on(Slf4jBenchmark.Logback.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void logbackOff(Slf4jBenchmark.Logback to) {
        off(Slf4jBenchmark.Logback.LOGGERS);
    }

    @Benchmark
    public void log4j(Log4j to, Changing in) {
        on(Log4j.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void log4jOff(Log4j to) {
        off(Log4j.LOGGERS);
    }

    @Benchmark
    public void jul(Jul to, Changing in) {
        on(Jul.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void julOff(Jul to) {
        off(Jul.LOGGERS);
    }

    private static void on(org.slf4j.Logger[] loggers, Changing in) {
        int turn = in.nextTurn();
        loggers[turn].debug(Workload.line(turn).template(), in.next(), in.name(), in.number());
    }

    private static void on(Logger[] loggers, Changing in) {
        int turn = in.nextTurn();
        loggers[turn].debug(Workload.line(turn).template(), in.next(), in.name(), in.number());
    }

    private static void on(java.util.logging.Logger[] loggers, Changing in) {
        int turn = in.nextTurn();
        loggers[turn].log(Level.FINE, Jul.PATTERNS[turn], new Object[] {in.next(), in.name(), in.number()});
    }

    private static void off(org.slf4j.Logger[] loggers) {
        for (int i = 0; i < TURNS; i++) {
            loggers[0].trace(Changing.TEMPLATE, 1_000_000L + i, Changing.name(i), i);
        }
    }

    private static void off(Logger[] loggers) {
        for (int i = 0; i < TURNS; i++) {
            loggers[0].trace(Changing.TEMPLATE, 1_000_000L + i, Changing.name(i), i);
        }
    }

    private static void off(java.util.logging.Logger[] loggers) {
        for (int i = 0; i < TURNS; i++) {
            loggers[0].log(Level.FINEST, Jul.PATTERNS[0], new Object[] {1_000_000L + i, Changing.name(i), i});
        }
    }
}
