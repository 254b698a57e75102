package dev.odbg.bench.statement;

import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.bench.fixture.Workload;
import dev.odbg.logback.OdbgTurboFilter;
import dev.odbg.slf4j.OdbgProvider;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** The {@link Workload} through the SLF4J interface to each provider. DEBUG is on, and TRACE is off. */
public class Slf4jBenchmark extends Timing {
    private static final int TURNS = 1_024;
    private static final int PER_REQUEST = 10;

    @State(Scope.Benchmark)
    public static class Provider extends RecordingDestination {
        static final OdbgProvider PROVIDER = new OdbgProvider();
        static final Logger[] LOGGERS = loggers(PROVIDER.getLoggerFactory());

        public Provider() {
            super(Map.of("odbg.Filter#spec", "2;other:3"));
        }
    }

    @State(Scope.Benchmark)
    public static class Turbo extends RecordingDestination {
        static final Logger[] LOGGERS = loggers(LogbackDestination.CONTEXT);

        public Turbo() {
            super(Map.of("odbg.Filter#spec", "2;other:3"));
            LogbackDestination.addTurboFilter(LogbackDestination.CONTEXT, new OdbgTurboFilter());
        }
    }

    @State(Scope.Benchmark)
    public static class Logback extends LogbackDestination {
        static final Logger[] LOGGERS = loggers(CONTEXT);

        public Logback() {
            super("DEBUG");
        }
    }

    @State(Scope.Benchmark)
    public static class Log4j extends Log4jDestination {
        static final Logger[] LOGGERS = loggers(factory());

        public Log4j() {
            super("DEBUG");
        }

        private static ILoggerFactory factory() {
            context();
            SLF4JServiceProvider provider = new org.apache.logging.slf4j.SLF4JServiceProvider();
            provider.initialize();
            return provider.getLoggerFactory();
        }
    }

    @Benchmark
    public void odbg(Provider to, Changing in) {
        on(Provider.LOGGERS, in);
    }

    @Benchmark
    public void turbo(Turbo to, Changing in) {
        on(Turbo.LOGGERS, in);
    }

    @Benchmark
    public void logback(Logback to, Changing in) {
        on(Logback.LOGGERS, in);
    }

    @Benchmark
    public void log4j(Log4j to, Changing in) {
        on(Log4j.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(PER_REQUEST)
    public void odbgWithMdc(Provider to, Changing in) {
        request(Provider.LOGGERS, Provider.PROVIDER.getMDCAdapter(), in);
    }

    /** Logback's pattern does not even print the MDC. */
    @Benchmark
    @OperationsPerInvocation(PER_REQUEST)
    public void logbackWithMdc(Logback to, Changing in) {
        request(Logback.LOGGERS, LogbackDestination.CONTEXT.getMDCAdapter(), in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void odbgOff(Provider to, Changing in) {
        off(Provider.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void logbackOff(Logback to, Changing in) {
        off(Logback.LOGGERS, in);
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public void log4jOff(Log4j to, Changing in) {
        off(Log4j.LOGGERS, in);
    }

    private static Logger[] loggers(ILoggerFactory factory) {
        return Workload.loggers(factory::getLogger, Logger[]::new);
    }

    private static void on(Logger[] loggers, Changing in) {
        int turn = in.nextTurn();
        loggers[turn].debug(Workload.line(turn).template(), in.next(), in.name(), in.number());
    }

    private static void request(Logger[] loggers, MDCAdapter mdc, Changing in) {
        mdc.put("user", in.name());
        mdc.put("request", Integer.toString(in.number()));
        for (int i = 0; i < PER_REQUEST; i++) {
            on(loggers, in);
        }
        mdc.clear();
    }

    /** One call that is on among many that are off. */
    private static void off(Logger[] loggers, Changing in) {
        on(loggers, in);
        Logger logger = loggers[0];
        for (int i = 0; i < TURNS; i++) {
            logger.trace(Changing.TEMPLATE, 1_000_000L + i, Changing.name(i), i);
        }
    }
}
