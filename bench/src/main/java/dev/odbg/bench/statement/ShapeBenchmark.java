package dev.odbg.bench.statement;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.Timing;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.slf4j.Logger;

/** Every {@link Shape}, on, into a file. */
@State(Scope.Thread)
public class ShapeBenchmark extends Timing {
    @Param
    public Shape shape;

    private DebugChannel[] channels = {};
    private Logger[] loggers = {};
    private int turn;

    @Setup
    public void makeSources() {
        IntFunction<DebugChannel> channel = i -> Odbg.component(shape == Shape.MANY_TYPES ? "app" : "app" + i)
                .channel(shape == Shape.MANY_TYPES ? "Type" + i : "Log");
        channels = IntStream.range(0, shape.sources()).mapToObj(channel).toArray(DebugChannel[]::new);
        loggers = IntStream.range(0, shape.sources())
                .mapToObj(i -> LogbackDestination.CONTEXT.getLogger("app" + i))
                .toArray(Logger[]::new);
    }

    @Benchmark
    public void odbg(OnBenchmark.Templates to, Changing in) {
        shape.write(channels[nextTurn()].at(2), in.next(), in.name());
    }

    @Benchmark
    public void logback(OnBenchmark.Logback to, Changing in) {
        shape.write(loggers[nextTurn()], in.next(), in.name());
    }

    private int nextTurn() {
        turn = turn + 1 == channels.length ? 0 : turn + 1;
        return turn;
    }
}
