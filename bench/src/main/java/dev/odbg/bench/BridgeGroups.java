package dev.odbg.bench;

import static java.util.Objects.requireNonNull;

import dev.odbg.bench.statement.Slf4jBenchmark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for code that is written against SLF4J. */
final class BridgeGroups {
    private static final String PER_SECOND = "requests/s";

    private BridgeGroups() {}

    static void slf4j(Table table) throws RunnerException {
        Scores scores = Scores.of(Slf4jBenchmark.class, 1);
        table.faster(
                "SLF4J provider, on, with an MDC",
                scores.nanos("odbgWithMdc"),
                "Logback",
                scores.nanos("logbackWithMdc"),
                "ns",
                1);
        for (Map.Entry<String, String> peer :
                List.of(Map.entry("logback", "Logback"), Map.entry("log4j", "Log4j 2 async"))) {
            table.faster(
                    "SLF4J provider, on", scores.nanos("odbg"), peer.getValue(), scores.nanos(peer.getKey()), "ns", 3);
            table.faster(
                    "Turbo filter, on", scores.nanos("turbo"), peer.getValue(), scores.nanos(peer.getKey()), "ns", 3);
            table.faster(
                    "SLF4J provider, off",
                    scores.nanos("odbgOff"),
                    peer.getValue(),
                    scores.nanos(peer.getKey() + "Off"),
                    "ns",
                    1);
        }
    }

    static void jetty(Table table) throws IOException, InterruptedException {
        Map<String, List<Double>> rates = new HashMap<>();
        for (int round = 0; round < Scores.ROUNDS; round++) {
            for (String logging : List.of("off", "odbg", "turbo", "logback", "log4j")) {
                rates.computeIfAbsent(logging, key -> new ArrayList<>())
                        .add(Double.parseDouble(Commands.output(
                                folder -> Commands.java(JettyLoad.class, logging, folder + "/out.jfr", "10000"))));
            }
        }
        ToDoubleFunction<String> rate = logging -> Scores.median(requireNonNull(rates.get(logging)));
        table.row(
                "Jetty with logging off",
                Table.amount(rate.applyAsDouble("off"), PER_SECOND),
                "",
                "",
                "",
                "none",
                true);
        for (String bridge : List.of("odbg", "turbo")) {
            for (String peer : List.of("logback", "log4j")) {
                double ratio = rate.applyAsDouble(bridge) / rate.applyAsDouble(peer);
                table.row(
                        "Jetty at DEBUG, " + (bridge.equals("odbg") ? "provider" : "turbo filter"),
                        Table.amount(rate.applyAsDouble(bridge), PER_SECOND),
                        peer.equals("log4j") ? "Log4j 2 async" : "Logback",
                        Table.amount(rate.applyAsDouble(peer), PER_SECOND),
                        Table.amount(ratio, "x as many"),
                        "the most",
                        ratio > 1);
            }
        }
    }
}
