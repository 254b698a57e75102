package dev.odbg.bench.statement;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.InfoFlags;
import dev.odbg.Odbg;
import dev.odbg.Span;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Log4jDestination;
import dev.odbg.bench.fixture.LogbackDestination;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.offload.Offload;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** A hot loop with a statement that is off. During warm-up, statements that are written and held make the same methods hot. */
@OperationsPerInvocation(OffBenchmark.TURNS)
@Warmup(iterations = 4, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 70, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms256m", "-Xmx256m", "-Dodbg.output=jfr"})
public class OffBenchmark extends Timing {
    static final int TURNS = 4_096;

    private static final int ON = 10_000;
    private static final long BASE = 1_000_000;
    private static final DebugComponent OMP = Odbg.component("omptarget");
    private static final DebugChannel KERNEL = OMP.channel(DebugType.KERNEL);
    private static final DebugChannel SYNC = OMP.channel(DebugType.SYNC);
    private static final Offload OFFLOAD = Offload.of(OMP);
    private static final Offload OTHER_OFFLOAD = Offload.of(Odbg.component("other"));
    private static final int[] DATA = new Random(1).ints(TURNS).toArray();

    /** Level 1 is written and level 2 held. Level 3 is on elsewhere, so that no global check decides the statements that are timed. */
    @State(Scope.Benchmark)
    public static class Recorded extends RecordingDestination {
        DebugChannel channel = KERNEL;

        public Recorded() {
            super(Map.of(
                    "odbg.Filter#spec", "kernel:1;other:3", "odbg.Filter#hold", "kernel:2", "odbg.Filter#info", "1"));
        }

        @Setup(Level.Iteration)
        public void writeWhatIsOn(IterationParams iteration) {
            for (int i = 0; i < turnsOn(iteration); i++, writtenInSetUp += 7) {
                long bytes = BASE + i;
                channel.at(1).log(Changing.TEMPLATE, bytes, Changing.name(i), i);
                KERNEL.log(Changing.TEMPLATE, bytes, Changing.name(i), i);
                channel.at(2).log(Changing.TEMPLATE, bytes, Changing.name(i), i);
                KERNEL.at(2).log(Changing.TEMPLATE, bytes, Changing.name(i), i);
                KERNEL.at(2).span(Changing.TEMPLATE, bytes, Changing.name(i), i).close();
                KERNEL.logf("%d %s %d", bytes, Changing.name(i), i);
                KERNEL.write(out -> out.add(bytes));
                KERNEL.at(1).span(Changing.TEMPLATE, bytes, Changing.name(i), i).close();
                OMP.info(InfoFlags.KERNEL_ARGS, i & 3).log(Changing.TEMPLATE, bytes, Changing.name(i), i);
                OTHER_OFFLOAD.copyToDevice(0, bytes, bytes, i, Changing.name(i));
            }
        }
    }

    @State(Scope.Benchmark)
    public static class Log4j extends Log4jDestination {
        static final org.apache.logging.log4j.Logger LOGGER = context().getLogger("omptarget");

        public Log4j() {
            super("INFO");
        }

        @Setup(Level.Iteration)
        public void writeWhatIsOn(IterationParams iteration) {
            for (int i = 0; i < turnsOn(iteration); i++, writtenInSetUp++) {
                LOGGER.info(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            }
        }
    }

    @State(Scope.Benchmark)
    public static class Logback extends LogbackDestination {
        static final org.slf4j.Logger LOGGER = CONTEXT.getLogger("omptarget");

        public Logback() {
            super("INFO");
        }

        @Setup(Level.Iteration)
        public void writeWhatIsOn(IterationParams iteration) {
            for (int i = 0; i < turnsOn(iteration); i++, writtenInSetUp++) {
                LOGGER.info(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            }
        }
    }

    @Benchmark
    public int bareLoop(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int staticChannel(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            KERNEL.at(3).log(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int levelOne(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            SYNC.log(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int logfAndWrite(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            long bytes = BASE + i;
            KERNEL.at(3).logf("%d %s %d", bytes, Changing.name(i), i);
            SYNC.write(out -> out.add(bytes));
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int info(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            OMP.info(InfoFlags.DATA_TRANSFER, i & 3).log(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int span(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            try (Span span = KERNEL.at(3).span(Changing.TEMPLATE, BASE + i, Changing.name(i), i)) {
                sum += DATA[i];
            }
        }
        return sum;
    }

    @Benchmark
    public int typed(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            OFFLOAD.copyToDevice(0, BASE + i, BASE, i, Changing.name(i));
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int instanceChannel(Recorded on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            on.channel.at(3).log(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int log4j(Log4j on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            Log4j.LOGGER.debug(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    @Benchmark
    public int logback(Logback on) {
        int sum = 0;
        for (int i = 0; i < TURNS; i++) {
            Logback.LOGGER.debug(Changing.TEMPLATE, BASE + i, Changing.name(i), i);
            sum += DATA[i];
        }
        return sum;
    }

    private static int turnsOn(IterationParams iteration) {
        return iteration.getType() == IterationType.WARMUP ? ON : 0;
    }
}
