package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The results of one JMH class. Its cases take turns, a fork each, so that a noisy minute does not fall on one. */
final class Scores {
    static final int ROUNDS = Integer.getInteger("rounds", 3);

    private final Map<String, List<Double>> nanos = new HashMap<>();
    private final Map<String, List<Double>> bytes = new HashMap<>();

    static Scores of(Class<?> benchmark, int threads, String... jvmOptions) throws RunnerException {
        Scores scores = new Scores();
        for (int round = 0; round < ROUNDS; round++) {
            OptionsBuilder options = new OptionsBuilder();
            options.include(benchmark.getName())
                    .jvmArgsAppend(jvmOptions)
                    .threads(threads)
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true);
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            try {
                new Runner(
                                options.build(),
                                OutputFormatFactory.createFormatInstance(
                                        new PrintStream(log, true, UTF_8), VerboseMode.NORMAL))
                        .run()
                        .forEach(scores::add);
            } catch (RunnerException e) {
                System.err.print(log.toString(UTF_8));
                throw e;
            }
        }
        return scores;
    }

    double nanos(String method) {
        return median(requireNonNull(nanos.get(method), method));
    }

    double bytes(String method) {
        return median(requireNonNull(bytes.get(method), method));
    }

    static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    private void add(RunResult result) {
        String name = result.getParams().getBenchmark();
        String method = name.substring(name.lastIndexOf('.') + 1)
                + Objects.toString(result.getParams().getParam("shape"), "");
        double time = result.getPrimaryResult().getStatistics().getPercentile(50);
        double allocated = requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
        System.err.printf(Locale.ROOT, "%s: %.2f ns, %.1f B%n", method, time, allocated);
        nanos.computeIfAbsent(method, key -> new ArrayList<>()).add(time);
        bytes.computeIfAbsent(method, key -> new ArrayList<>()).add(allocated);
    }
}
