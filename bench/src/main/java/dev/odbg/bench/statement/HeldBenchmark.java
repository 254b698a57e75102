package dev.odbg.bench.statement;

import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.RecordingDestination;
import dev.odbg.bench.fixture.Timing;
import dev.odbg.bench.fixture.Workload;
import dev.odbg.events.message.OwnMessages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import jdk.jfr.consumer.RecordedEvent;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** The {@link Workload}, held in memory or skipped by the rate. Its peers are those of {@link OnBenchmark}. */
public class HeldBenchmark extends Timing {
    private static final int PER_SCOPE = 100;
    private static final int PER_THREAD = 500;
    private static final String[] IDS =
            IntStream.range(0, 8_192).mapToObj(i -> "request-" + i).toArray(String[]::new);

    /** Ends with an error, which must release the newest messages and no others. */
    public abstract static class Holding extends RecordingDestination {
        private final int kept;
        private int warmUps;

        Holding(int kept) {
            super(Map.of("odbg.Filter#hold", "2"));
            this.kept = kept;
        }

        /** A service's rings are in the old generation, where storing a reference costs more. */
        @TearDown(Level.Iteration)
        public void ageTheRings(IterationParams iteration) {
            if (iteration.getType() == IterationType.WARMUP && ++warmUps == iteration.getCount()) {
                System.gc();
            }
        }

        @Override
        protected long closeAndCount(Path file) throws IOException {
            // The last scope, if there is one, has only just closed, so the error counts as its own.
            Odbg.component("failing").failure().log("The last request failed");
            return super.closeAndCount(file);
        }

        @Override
        protected long expected() {
            return kept;
        }

        @Override
        protected long arrived(Path file) throws IOException {
            List<Long> released = RecordingDestination.messages(file).stream()
                    .filter(HeldBenchmark::isOfWorkload)
                    .map(event -> Long.valueOf(event.getString("arg1").replaceAll("[^-\\d]", "")))
                    .sorted()
                    .toList();
            long last = Changing.written();
            List<Long> newest = LongStream.rangeClosed(last - kept + 1, last)
                    .map(Changing::longOf)
                    .sorted()
                    .boxed()
                    .toList();
            if (!released.equals(newest)) {
                throw new IllegalStateException("the error released " + released + " instead of " + newest);
            }
            return released.size();
        }
    }

    @State(Scope.Benchmark)
    public static class ByThread extends Holding {
        public ByThread() {
            super(PER_THREAD);
        }
    }

    @State(Scope.Benchmark)
    public static class ByScope extends Holding {
        public ByScope() {
            super(PER_SCOPE);
        }
    }

    /** Each message must be written, or counted as skipped. */
    @State(Scope.Benchmark)
    public static class Limited extends RecordingDestination {
        public Limited() {
            super(Map.of("odbg.Filter#spec", "2"));
        }

        @Override
        protected long arrived(Path file) throws IOException {
            List<RecordedEvent> messages = RecordingDestination.messages(file);
            long skipped = messages.stream()
                    .filter(event -> OwnMessages.SKIPPED.equals(event.getString("message")))
                    .mapToLong(event -> Long.parseLong(event.getString("arg1")))
                    .sum();
            if (skipped == 0) {
                throw new IllegalStateException("the rate skipped nothing");
            }
            return skipped
                    + messages.stream().filter(HeldBenchmark::isOfWorkload).count();
        }
    }

    @Benchmark
    public void held(ByThread to, Changing in) {
        Statements.logNext(in);
    }

    @Benchmark
    @OperationsPerInvocation(PER_SCOPE)
    public void heldInScopes(ByScope to, Changing in) {
        request(in);
    }

    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "-Dodbg.rate=100/s")
    public void skipped(Limited to, Changing in) {
        Statements.logNext(in);
    }

    private static void request(Changing in) {
        try (dev.odbg.Scope scope = Odbg.scope(IDS[in.number() % IDS.length])) {
            for (int i = 0; i < PER_SCOPE; i++) {
                Statements.logNext(in);
            }
        }
    }

    private static boolean isOfWorkload(RecordedEvent event) {
        return event.getString("component").startsWith(Workload.PACKAGE);
    }
}
