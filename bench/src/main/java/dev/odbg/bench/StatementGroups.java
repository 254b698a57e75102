package dev.odbg.bench;

import dev.odbg.bench.statement.OffBenchmark;
import dev.odbg.bench.statement.OnBenchmark;
import dev.odbg.bench.statement.TraceBenchmark;
import dev.odbg.bench.statement.VocabularyBenchmark;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** The targets for statements, beside what JMH measures. */
final class StatementGroups {
    private static final String NS = "ns";
    private static final String BARE_LOOP = "bare loop";
    private static final String LOG4J = "Log4j 2 async";
    private static final String LOGBACK = "Logback";

    private StatementGroups() {}

    static void off(Table table) throws RunnerException {
        Scores off = Scores.of(OffBenchmark.class, ".*", 1);
        double bare = off.nanos("bareLoop");
        String constant = "Off, static final channel";
        table.within(constant, off.nanos("staticChannel"), BARE_LOOP, bare, NS, 1.1);
        table.faster(constant, off.nanos("staticChannel"), LOG4J, off.nanos("log4j"), NS, 20);
        table.faster(constant, off.nanos("staticChannel"), LOGBACK, off.nanos("logback"), NS, 20);
        table.atMost(constant + ", allocation", off.bytes("staticChannel"), "B", 0.01);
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
        for (int threads = 1; threads <= 2; threads++) {
            Scores on = Scores.of(OnBenchmark.class, ".*", threads);
            String suffix = ", " + threads + (threads == 1 ? " thread" : " threads");
            table.faster("On" + suffix, on.nanos("odbg"), LOG4J, on.nanos("log4j"), NS, 4);
            table.faster("On" + suffix, on.nanos("odbg"), LOGBACK, on.nanos("logback"), NS, 4);
            table.faster("On" + suffix, on.nanos("odbg"), "hand-written event", on.nanos("handWritten"), NS, 1.5);
            table.within("On" + suffix, on.nanos("odbg"), "bare event", on.nanos("bareEvent"), NS, 1.15);
            table.atMost(
                    "On" + suffix + ", allocation beyond the arguments' text",
                    Math.max(0, on.bytes("odbg") - on.bytes("argumentText")),
                    "B",
                    1);
            table.faster("On, rendered" + suffix, on.nanos("rendered"), LOG4J, on.nanos("log4j"), NS, 1.5);
            table.faster("On, rendered" + suffix, on.nanos("rendered"), LOGBACK, on.nanos("logback"), NS, 1.5);
        }
    }

    static void vocabulary(Table table) throws RunnerException {
        Scores scores = Scores.of(VocabularyBenchmark.class, ".*", 1);
        for (String name : List.of("info", "span", "copy", "launch", "mapEntry")) {
            table.within(
                    "On, " + name.replace("E", " e"),
                    scores.nanos(name),
                    "hand-written event",
                    scores.nanos(name + "ByHand"),
                    NS,
                    1.3);
        }
        Scores calls = Scores.of(TraceBenchmark.class, ".*", 1);
        table.within("Traced call, off", calls.nanos("off"), "bare Proxy", calls.nanos("bareProxy"), NS, 1);
        table.within(
                "Traced call, on",
                calls.nanos("on"),
                "Proxy with a hand-written event",
                calls.nanos("onByHand"),
                NS,
                1.3);
    }
}
