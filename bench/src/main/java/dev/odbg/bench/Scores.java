package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.odbg.bench.fixture.Costs;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The results of some JMH cases. They take turns, a fork each, so that a noisy minute does not fall on one. */
final class Scores {
    static final int ROUNDS = Integer.getInteger("rounds", 3);

    /** A regular expression for the whole names of the cases to run. */
    static final String CASES = System.getProperty("cases", ".*");

    private record Fork(double nanos, double processor, double bytes, double file) {}

    private final Map<String, List<Fork>> forks = new LinkedHashMap<>();

    static Scores of(Class<?> benchmark) throws RunnerException {
        return of(1, Map.of(benchmark, ".*"));
    }

    /** Runs the methods of each class that match its regular expression. */
    static Scores of(int threads, Map<Class<?>, String> methods) throws RunnerException {
        Scores scores = new Scores();
        for (int round = 0; round < ROUNDS; round++) {
            OptionsBuilder options = new OptionsBuilder();
            methods.forEach(
                    (type, names) -> options.include(type.getName() + "\\.(?=(" + CASES + ")$)(" + names + ")$"));
            options.threads(threads)
                    .addProfiler(GCProfiler.class)
                    .addProfiler(Costs.class)
                    .shouldFailOnError(true);
            ByteArrayOutputStream log = new ByteArrayOutputStream();
            try {
                new Runner(
                                options.build(),
                                OutputFormatFactory.createFormatInstance(
                                        new PrintStream(log, true, UTF_8), VerboseMode.NORMAL))
                        .run()
                        .forEach(scores::add);
            } catch (NoBenchmarksException noneChosen) {
                break;
            } catch (RunnerException e) {
                System.err.print(log.toString(UTF_8));
                throw e;
            }
        }
        return scores;
    }

    Set<String> cases() {
        return forks.keySet();
    }

    Figure nanos(String method) {
        return figure(method, Fork::nanos);
    }

    Figure processor(String method) {
        return figure(method, Fork::processor);
    }

    Figure bytes(String method) {
        return figure(method, Fork::bytes);
    }

    Figure file(String method) {
        return figure(method, Fork::file);
    }

    private Figure figure(String method, Function<Fork, Double> part) {
        if (CASES.equals(".*") && !forks.containsKey(method)) {
            throw new IllegalArgumentException("no case is called " + method);
        }
        return Figure.of(
                forks.getOrDefault(method, List.of()).stream().map(part).toList());
    }

    private static double secondary(RunResult result, String label) {
        Result<?> found = result.getSecondaryResults().get(label);
        return found == null ? Double.NaN : found.getScore();
    }

    private void add(RunResult result) {
        String name = result.getParams().getBenchmark();
        String method = name.substring(name.lastIndexOf('.') + 1)
                + Objects.toString(result.getParams().getParam("shape"), "");
        double time = result.getPrimaryResult().getStatistics().getPercentile(50);
        double allocated = requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getStatistics()
                .getPercentile(50);
        Fork fork = new Fork(time, secondary(result, Costs.PROCESSOR), allocated, secondary(result, Costs.FILE));
        System.err.printf(
                Locale.ROOT,
                "%s: %.2f ns, %.2f ns of processor, %.1f B allocated, %.1f B in the file%n",
                method,
                time,
                fork.processor(),
                allocated,
                fork.file());
        forks.computeIfAbsent(method, key -> new ArrayList<>()).add(fork);
    }
}
