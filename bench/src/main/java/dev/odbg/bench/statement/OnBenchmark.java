package dev.odbg.bench.statement;

import dev.odbg.DebugChannel;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One statement with three changing arguments, written to a file. */
public class OnBenchmark extends Timing {
    private static final DebugChannel TRANSFER = Odbg.component("omptarget").channel(DebugType.DATA_TRANSFER);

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
        static final org.apache.logging.log4j.Logger LOGGER = context().getLogger("omptarget");

        public Log4j() {
            super("DEBUG");
        }
    }

    @State(Scope.Benchmark)
    public static class Logback extends LogbackDestination {
        static final org.slf4j.Logger LOGGER = CONTEXT.getLogger("omptarget");

        public Logback() {
            super("DEBUG");
        }
    }

    @Benchmark
    public void odbg(Templates to, Changing in) {
        TRANSFER.at(2).log(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void rendered(FullText to, Changing in) {
        TRANSFER.at(2).log(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void bareEvent(Templates to, Changing in) {
        HandWritten.Bare event = new HandWritten.Bare();
        event.set(in.next(), in.name(), in.number());
        event.commit();
    }

    @Benchmark
    public void handWritten(Templates to, Changing in) {
        HandWritten.Concatenated event = new HandWritten.Concatenated();
        event.level = 2;
        event.component = "omptarget";
        event.message = Changing.LONG_TEXT
                ? "Copying data from host to device asynchronously, Size=" + in.next() + ", Name=" + in.name()
                        + ", Stream=" + in.number() + " (update suppressed)"
                : "Copied " + in.next() + " bytes of " + in.name() + " to device " + in.number();
        event.commit();
    }

    /** The least that any event costs: reading the clock, and committing. */
    @Benchmark
    public void floor(Templates to, Changing in) {
        HandWritten.OneInt event = new HandWritten.OneInt();
        event.number = (int) in.next();
        event.commit();
    }

    /** What a message must allocate, to hold odbg's allocation against. */
    @Benchmark
    public void argumentText(Changing in, Blackhole sink) {
        sink.consume(Long.toString(in.next()));
        sink.consume(Integer.toString(in.number()));
    }

    @Benchmark
    public void log4j(Log4j to, Changing in) {
        Log4j.LOGGER.debug(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }

    @Benchmark
    public void logback(Logback to, Changing in) {
        Logback.LOGGER.debug(Changing.TEMPLATE, in.next(), in.name(), in.number());
    }
}
