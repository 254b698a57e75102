package dev.odbg.bench;

import dev.odbg.bench.statement.ConsoleBenchmark;
import dev.odbg.bench.statement.OffBenchmark;
import dev.odbg.bench.statement.OnBenchmark;
import dev.odbg.bench.statement.Shape;
import dev.odbg.bench.statement.ShapeBenchmark;
import dev.odbg.bench.statement.TraceBenchmark;
import dev.odbg.bench.statement.VocabularyBenchmark;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for statements, beside what JMH measures. */
final class StatementGroups {
    private static final String NS = "ns";
    private static final String BARE_LOOP = "bare loop";
    private static final String LOG4J = "Log4j 2 async";
    private static final String LOGBACK = "Logback";

    private StatementGroups() {}

    static void off(Table table) throws RunnerException {
        Scores off = Scores.of(OffBenchmark.class, 1);
        double bare = off.nanos("bareLoop");
        String constant = "Off, static final channel";
        table.within(constant, off.nanos("staticChannel"), BARE_LOOP, bare, NS, 1.1);
        // A difference below a tenth of the loop is noise, and counts as that tenth.
        double own = Math.max(off.nanos("staticChannel") - bare, bare / 10);
        table.faster(constant + ", less the loop", own, LOG4J, off.nanos("log4j") - bare, NS, 20);
        table.faster(constant + ", less the loop", own, LOGBACK, off.nanos("logback") - bare, NS, 20);
        // The statements that warm each iteration up allocate a little in every case.
        table.atMost(
                constant + ", allocation beyond the bare loop",
                Math.max(0, off.bytes("staticChannel") - off.bytes("bareLoop")),
                "B",
                0.1);
        table.within("Off, channel.log", off.nanos("levelOne"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, logf and write", off.nanos("logfAndWrite"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, info", off.nanos("info"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, span", off.nanos("span"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, typed event", off.nanos("typed"), BARE_LOOP, bare, NS, 1.1);
        String field = "Off, channel in an instance field";
        table.faster(field, off.nanos("instanceChannel"), LOG4J, off.nanos("log4jInstance"), NS, 1);
        table.faster(field, off.nanos("instanceChannel"), LOGBACK, off.nanos("logbackInstance"), NS, 1);
    }

    static void on(Table table) throws RunnerException {
        on(table, "short text, 1 thread", Scores.of(OnBenchmark.class, 1));
        on(table, "short text, 2 threads", Scores.of(OnBenchmark.class, 2));
        on(table, "long text, 1 thread", Scores.of(OnBenchmark.class, 1, "-DlongText=true"));
    }

    private static void on(Table table, String variant, Scores on) {
        String name = "On, " + variant;
        table.faster(name, on.nanos("odbg"), LOG4J, on.nanos("log4j"), NS, 4);
        table.faster(name, on.nanos("odbg"), LOGBACK, on.nanos("logback"), NS, 4);
        table.faster(name, on.nanos("odbg"), "hand-written event", on.nanos("handWritten"), NS, 1.5);
        table.within(name, on.nanos("odbg"), "bare event", on.nanos("bareEvent"), NS, 1.15);
        table.atMost(
                name + ", allocation beyond the arguments' text",
                Math.max(0, on.bytes("odbg") - on.bytes("argumentText")),
                "B",
                4);
        table.faster("Rendered, " + variant, on.nanos("rendered"), LOG4J, on.nanos("log4j"), NS, 1.5);
        table.faster("Rendered, " + variant, on.nanos("rendered"), LOGBACK, on.nanos("logback"), NS, 1.5);
    }

    static void vocabulary(Table table) throws RunnerException {
        Scores scores = Scores.of(VocabularyBenchmark.class, 1);
        for (String name : List.of("info", "span", "copy", "launch", "mapEntry")) {
            table.within(
                    "On, " + name.replace("E", " e"),
                    scores.nanos(name),
                    "hand-written event",
                    scores.nanos(name + "ByHand"),
                    NS,
                    1.3);
        }
        Scores calls = Scores.of(TraceBenchmark.class, 1);
        table.within("Traced call, off", calls.nanos("off"), "bare Proxy", calls.nanos("bareProxy"), NS, 1);
        table.within(
                "Traced call, on",
                calls.nanos("on"),
                "Proxy with a hand-written event",
                calls.nanos("onByHand"),
                NS,
                1.3);
    }

    static void shapes(Table table) throws RunnerException {
        Scores shapes = Scores.of(ShapeBenchmark.class, 1);
        for (Shape shape : Shape.values()) {
            table.faster(
                    "On, " + shape.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    shapes.nanos("odbg" + shape),
                    LOGBACK,
                    shapes.nanos("logback" + shape),
                    NS,
                    1);
        }
        Scores console = Scores.of(ConsoleBenchmark.class, 1);
        table.faster("On, to stderr", console.nanos("odbg"), LOGBACK, console.nanos("logback"), NS, 1);
        table.faster(
                "Filter change, 10,000 components",
                console.nanos("setFilter") / 1e6,
                LOGBACK,
                console.nanos("setLevel") / 1e6,
                "ms",
                1);
    }
}
