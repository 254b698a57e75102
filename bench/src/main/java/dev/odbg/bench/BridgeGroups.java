package dev.odbg.bench;

import dev.odbg.bench.statement.Slf4jBenchmark;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for code that is written against SLF4J. */
final class BridgeGroups {
    private BridgeGroups() {}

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
