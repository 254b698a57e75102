package dev.odbg.bench;

import dev.odbg.bench.statement.ConsoleBenchmark;
import dev.odbg.bench.statement.OffBenchmark;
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
        Scores off = Scores.of(OffBenchmark.class);
        Figure bare = off.nanos("bareLoop");
        String constant = "Off, static final channel";
        table.within(constant, off.nanos("staticChannel"), BARE_LOOP, bare, NS, 1.1);
        // A difference below a tenth of the loop is noise, and counts as that tenth.
        Figure own = off.nanos("staticChannel").less(bare, bare.median() / 10);
        table.faster(
                constant + ", less the loop", own, LOG4J, off.nanos("log4j").less(bare, 0), NS, 20);
        table.faster(
                constant + ", less the loop", own, LOGBACK, off.nanos("logback").less(bare, 0), NS, 20);
        // JMH itself allocates a little in every case.
        table.atMost(
                constant + ", allocation beyond the bare loop",
                off.bytes("staticChannel").less(off.bytes("bareLoop"), 0),
                "B",
                0.1);
        table.within("Off, channel.log", off.nanos("levelOne"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, logf and write", off.nanos("logfAndWrite"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, info", off.nanos("info"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, span", off.nanos("span"), BARE_LOOP, bare, NS, 1.1);
        table.within("Off, typed event", off.nanos("typed"), BARE_LOOP, bare, NS, 1.1);
        String field = "Off, channel in an instance field";
        table.faster(field, off.nanos("instanceChannel"), LOG4J, off.nanos("log4j"), NS, 1);
        table.faster(field, off.nanos("instanceChannel"), LOGBACK, off.nanos("logback"), NS, 1);
    }

    static void vocabulary(Table table) throws RunnerException {
        Scores scores = Scores.of(VocabularyBenchmark.class);
        for (String name : List.of("info", "span", "copy", "launch", "mapEntry")) {
            table.within(
                    "On, " + name.replace("E", " e"),
                    scores.nanos(name),
                    "hand-written event",
                    scores.nanos(name + "ByHand"),
                    NS,
                    1.3);
        }
        Scores calls = Scores.of(TraceBenchmark.class);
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
        Scores shapes = Scores.of(ShapeBenchmark.class);
        for (Shape shape : Shape.values()) {
            table.faster(
                    "On, " + shape.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    shapes.nanos("odbg" + shape),
                    LOGBACK,
                    shapes.nanos("logback" + shape),
                    NS,
                    1);
        }
        Scores console = Scores.of(ConsoleBenchmark.class);
        table.faster("On, to stderr", console.nanos("odbg"), LOGBACK, console.nanos("logback"), NS, 1);
        table.faster(
                "Filter change, 10,000 components",
                console.nanos("setFilter").over(1e6),
                LOGBACK,
                console.nanos("setLevel").over(1e6),
                "ms",
                1);
    }
}
