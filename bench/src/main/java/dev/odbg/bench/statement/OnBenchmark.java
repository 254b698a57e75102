package dev.odbg.bench.statement;

import com.epam.deltix.gflog.api.Log;
import com.epam.deltix.gflog.api.LogFactory;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.GflogDestination;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.bench.fixture.Workload;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The {@link Workload}, written to a file. */
public class OnBenchmark extends Timing {
    @State(Scope.Benchmark)
    public static class Templates extends RecordingDestination {
        public Templates() {
            super(Map.of("odbg.Filter#spec", "2"));
        }
    }

    @State(Scope.Benchmark)
    public static class FullText extends RecordingDestination {
        public FullText() {
            super(Map.of("odbg.Filter#spec", "2", "odbg.Filter#rendered", "true"));
        }
    }

    @State(Scope.Benchmark)
    public static class Log4j extends Log4jDestination {
        static final org.apache.logging.log4j.Logger[] LOGGERS =
                Workload.loggers(context()::getLogger, org.apache.logging.log4j.Logger[]::new);

        public Log4j() {
            super("DEBUG");
        }
    }

    @State(Scope.Benchmark)
    public static class Logback extends LogbackDestination {
        static final org.slf4j.Logger[] LOGGERS = Workload.loggers(CONTEXT::getLogger, org.slf4j.Logger[]::new);

        public Logback() {
            super("DEBUG");
        }
    }

    @State(Scope.Benchmark)
    public static class Gflog extends GflogDestination {
        /** Apart, so that the first use of gflog comes after its configuration. */
        private static final class Logs {
            static final Log[] ALL = Workload.loggers(LogFactory::getLog, Log[]::new);
        }
    }

    @Benchmark
    public void odbg(Templates to, Changing in) {
        Statements.logNext(in);
    }

    @Benchmark
    public void rendered(FullText to, Changing in) {
        Statements.logNext(in);
    }

    /** odbg's fields and pooled templates, with nothing around them. */
    @Benchmark
    public void bareEvent(Templates to, Changing in) {
        Workload.Line line = Workload.line(in.nextTurn());
        HandWritten.Bare event = new HandWritten.Bare();
        event.set(line.component(), line.template(), in.next(), in.name(), in.number());
        event.commit();
        // JDK 17 empties its pool with each chunk.
        if (in.isOnceInAWhile()) {
            HandWritten.Repeated.poolWorkload();
        }
    }

    @Benchmark
    public void handWritten(Templates to, Changing in) {
        Workload.Line line = Workload.line(in.nextTurn());
        HandWritten.Concatenated event = new HandWritten.Concatenated();
        event.level = 2;
        event.component = line.component();
        event.message = line.head() + in.next() + line.second() + in.name() + line.third() + in.number() + line.tail();
        event.commit();
    }

    @Benchmark
    public void log4j(Log4j to, Changing in) {
        int turn = in.nextTurn();
        Log4j.LOGGERS[turn].debug(Workload.line(turn).template(), in.next(), in.name(), in.number());
    }

    @Benchmark
    public void logback(Logback to, Changing in) {
        int turn = in.nextTurn();
        Logback.LOGGERS[turn].debug(Workload.line(turn).template(), in.next(), in.name(), in.number());
    }

    /** Appends, which gflog's manual gives as faster than its templates. */
    @Benchmark
    public void gflog(Gflog to, Changing in) {
        int turn = in.nextTurn();
        Workload.Line line = Workload.line(turn);
        Gflog.Logs.ALL[turn]
                .debug()
                .append(line.head())
                .append(in.next())
                .append(line.second())
                .append(in.name())
                .append(line.third())
                .append(in.number())
                .append(line.tail())
                .commit();
    }
}
