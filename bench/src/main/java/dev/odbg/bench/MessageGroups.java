package dev.odbg.bench;

import dev.odbg.bench.statement.HeldBenchmark;
import dev.odbg.bench.statement.OnBenchmark;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for messages that are written, held or skipped. {@code on} and {@code held} share one run of their peers. */
final class MessageGroups {
    private static final String NS = "ns";
    private static final String LOGBACK = "Logback";
    private static final String LOG4J = "Log4j 2 async";
    private static final String GFLOG = "gflog";

    private final Collection<String> chosen;
    private @Nullable Scores shared;

    MessageGroups(Collection<String> chosenGroups) {
        chosen = chosenGroups;
    }

    void on(Table table) throws RunnerException {
        Scores on = scores(table);
        written(table, "Written", on);
        table.within("Written", on.nanos("odbg"), "bare event", on.nanos("bareEvent"), NS, 1.15);
        table.atMost("Written, size in the file", on.file("odbg"), "B", 60);
        table.faster("Rendered", on.nanos("rendered"), LOG4J, on.nanos("log4j"), NS, 1.5);
        table.faster("Rendered", on.nanos("rendered"), LOGBACK, on.nanos("logback"), NS, 1.5);
    }

    void held(Table table) throws RunnerException {
        Scores scores = scores(table);
        for (String method : new String[] {"held", "heldInScopes"}) {
            String name = method.equals("held") ? "Held" : "Held, a scope for each 100";
            table.faster(name, scores.nanos(method), LOGBACK, scores.nanos("logback"), NS, 8);
            table.faster(name, scores.nanos(method), GFLOG, scores.nanos("gflog"), NS, 2);
        }
        table.atMost("Held, allocation", scores.bytes("held"), "B", 0.1);
        // One object from each call would be 16 bytes or more.
        table.atMost("Held, allocation with a hundredth of a scope", scores.bytes("heldInScopes"), "B", 8);
        table.within("Skipped by the rate", scores.nanos("skipped"), "held", scores.nanos("held"), NS, 1);
    }

    static void threads(Table table) throws RunnerException {
        Scores scores = Scores.of(2, Map.of(OnBenchmark.class, "odbg|handWritten|logback|log4j|gflog"));
        written(table, "Written, 2 threads", scores);
        table.costs("2 threads", scores);
    }

    private static void written(Table table, String name, Scores on) {
        double overHandWritten = Runtime.version().feature() < 25 ? 2 : 1.5;
        table.faster(name, on.nanos("odbg"), "hand-written event", on.nanos("handWritten"), NS, overHandWritten);
        table.faster(name, on.nanos("odbg"), LOGBACK, on.nanos("logback"), NS, 4);
        table.faster(name, on.nanos("odbg"), LOG4J, on.nanos("log4j"), NS, 4);
        table.within(name + ", processor time", on.processor("odbg"), GFLOG, on.processor("gflog"), NS, 1);
    }

    private Scores scores(Table table) throws RunnerException {
        if (shared == null) {
            Map<Class<?>, String> methods = new HashMap<>();
            methods.put(OnBenchmark.class, chosen.contains("on") ? ".*" : "logback|gflog");
            if (chosen.contains("held")) {
                methods.put(HeldBenchmark.class, ".*");
            }
            shared = Scores.of(1, methods);
            table.costs("1 thread", shared);
        }
        return shared;
    }
}
