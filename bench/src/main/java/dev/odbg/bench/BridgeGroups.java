package dev.odbg.bench;

import dev.odbg.bench.statement.BridgeBenchmark;
import dev.odbg.bench.statement.Slf4jBenchmark;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for code that is written against a logging library. */
final class BridgeGroups {
    private BridgeGroups() {}

    static void bridges(Table table) throws RunnerException {
        Scores scores = Scores.of(BridgeBenchmark.class);
        table.costs("Bridges", scores);
        compare(table, scores, "SLF4J provider", "provider", "Logback", "logback");
        compare(table, scores, "Logback filter", "turbo", "Logback", "logback");
        compare(table, scores, "Log4j filter", "filter", "Log4j 2 async", "log4j");
        compare(table, scores, "JUL handler", "handler", "JUL FileHandler", "jul");
    }

    private static void compare(Table table, Scores scores, String name, String ours, String peer, String theirs) {
        table.faster(name + ", off", scores.nanos(ours + "Off"), peer, scores.nanos(theirs + "Off"), "ns", 1);
        table.faster(name + ", held", scores.nanos(ours + "Held"), peer, scores.nanos(theirs), "ns", 4);
        table.faster(name + ", written", scores.nanos(ours), peer, scores.nanos(theirs), "ns", 2);
    }

    static void slf4j(Table table) throws RunnerException {
        Scores scores = Scores.of(Slf4jBenchmark.class);
        table.costs("SLF4J", scores);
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
}
