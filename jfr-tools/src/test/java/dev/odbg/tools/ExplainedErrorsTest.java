package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.bridge.BridgedLogger;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the report groups errors and failed requests, and what it says led to them. */
class ExplainedErrorsTest {
    private static final DebugComponent APP = Odbg.component("app");
    private static final DebugChannel DEBUG = APP.channel();
    private static final DebugChannel ERROR = APP.channel(DebugType.ERROR);

    @TempDir
    Path folder;

    private Path record(Runnable work) throws IOException {
        return record(false, work);
    }

    private Path record(boolean rendered, Runnable work) throws IOException {
        return Recorded.record(
                folder.resolve("a file.jfr"),
                Map.of("odbg.Filter#spec", "1", "odbg.Filter#slow", "off", "odbg.Filter#rendered", "" + rendered),
                () -> Cli.stderrOf(work));
    }

    private static void inScope(String id, Runnable work) {
        try (Scope unused = Odbg.scope(id)) {
            work.run();
        }
    }

    private static void inTrace(String id, DebugChannel channel, String text) {
        BridgedLogger.write(channel.at(1), text, null, null, Map.of("traceId", id), null);
    }

    @Test
    void linesOfOtherRequestsOnTheSameThreadAreNeverBlamed() throws IOException {
        JsonValue report = ReportTest.json(record(() -> {
            inTrace("a", DEBUG, "a begins");
            DEBUG.log("housekeeping");
            inTrace("b", DEBUG, "b begins");
            inScope("c", () -> DEBUG.log("c begins"));
            inTrace("a", ERROR, "a fails");
            ERROR.log("the thread fails");
        }));
        assertThat(LogReport.rows(report, "errors", "template", "request", "before"))
                .containsExactly("a fails a [app --> a begins]", "the thread fails - [app --> housekeeping]");
        assertThat(LogReport.rows(report, "requests", "id", "failed", "error", "before"))
                .containsExactly("a true app --> a fails [app --> a begins]");
    }

    @Test
    void anIdThatIsUsedAgainIsAnotherRequest() throws IOException {
        JsonValue report = ReportTest.json(record(() -> {
            for (String run : List.of("healthy", "broken", "ruined")) {
                inScope("job", () -> {
                    DEBUG.log("{} run", run);
                    if (!run.equals("healthy")) {
                        APP.failure().log(run);
                    }
                });
            }
        }));
        assertThat(LogReport.rows(report, "requests", "error", "before"))
                .containsExactlyInAnyOrder(
                        "app error: broken [app --> broken run]", "app error: ruined [app --> ruined run]");
        assertThat(LogReport.rows(report, "errors", "before"))
                .containsExactly("[app --> broken run]", "[app --> ruined run]");
    }

    @Test
    void neitherANoticeNorAFrameworksCleanUpHidesTheProgramsDetail() throws IOException {
        Path file = record(() -> inScope("order", () -> {
            DEBUG.log("the price is stale");
            APP.message().log("charging");
            IntStream.range(0, 10)
                    .forEach(i ->
                            Odbg.component("org.hibernate.Session").channel().log("closing {}", i));
            APP.failure().log("no sale");
        }));
        assertThat(Cli.run("report", file).stdout())
                .containsSubsequence("Errors", "the price is stale", "charging", "closing 9", "1x app error: no sale");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneStatementsErrorsAreToldApartByRootCause(boolean rendered) throws IOException {
        String wordy = "could not serve: " + "and so on, ".repeat(500);
        Path file = record(rendered, () -> {
            for (int i = 0; i < 6; i++) {
                Exception root = i < 4
                        ? new SQLException("deadlock on row 0x" + Integer.toHexString(i * 999))
                        : new SQLException("disk full");
                ERROR.log(wordy, new IllegalStateException("query failed\nin a second line", root));
            }
        });
        List<JsonValue> errors = ReportTest.json(file).list("errors");
        assertThat(LogReport.rows(ReportTest.json(file), "errors", "count", "exception", "rootCause"))
                .containsExactly(
                        "4 java.lang.IllegalStateException: query failed java.sql.SQLException: deadlock on row 0x0",
                        "2 java.lang.IllegalStateException: query failed java.sql.SQLException: disk full");
        assertThat(errors.get(0).text("lastTime")).isGreaterThan(errors.get(0).text("firstTime"));
        assertThat(Cli.run("report", file).stdout()).contains("caused by java.sql.SQLException: disk full");
    }

    @Test
    void errorsThatDifferOnlyInANameDoNotBuryARareOne() throws IOException {
        Path file = record(() -> {
            for (int i = 0; i < 60; i++) {
                ERROR.log("failed", new NoSuchElementException("no user " + "x".repeat(i / 2)));
            }
            ERROR.log("failed", new ArithmeticException("rare"));
        });
        assertThat(Cli.run("report", file).stdout()).contains("ArithmeticException: rare");
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's $HOME; id", "--help", "@file", ""})
    void theSuggestedCommandPrintsTheStory(String id) throws Exception {
        Runnable story = () -> {
            DEBUG.log("the cause");
            ERROR.log("the error");
        };
        Path file = record(() -> {
            inScope("other", () -> DEBUG.log("elsewhere"));
            (id.isEmpty() ? story : (Runnable) () -> inScope(id, story)).run();
            DEBUG.log("afterwards");
        });
        String command = ReportTest.json(file).list("errors").get(0).text("command");
        String[] words = Launch.in(folder)
                .runCommand("sh", "-c", "printf '%s\\n' " + command)
                .expect(0)
                .stdout()
                .split("\n");
        assertThat(Cli.run(Stream.of(words).skip(1).toArray()).expect(0).stdout())
                .contains("the cause", "the error")
                .doesNotContain("afterwards");
    }

    @Test
    void aStormOfFailuresIsCountedAndLeavesRoomForARareOne() throws IOException {
        int storm = 70_000;
        Path file = record(() -> {
            for (int i = 0; i < storm; i++) {
                try (Scope scope = Odbg.scope("request-" + i)) {
                    scope.label(i == 5 ? "rare" : "usual");
                    scope.fail();
                }
            }
        });
        assertThat(Cli.run("report", file)
                        .expect(0)
                        .stdout()
                        .lines()
                        .filter(line -> !line.contains("more: "))
                        .limit(3))
                .satisfiesExactly(
                        line -> assertThat(line).endsWith(storm + " failed, 0 slow"),
                        line -> assertThat(line).startsWith("  usual request-").contains("; at least "),
                        line -> assertThat(line).startsWith("  rare request-5 failed"));
    }

    @Test
    void theExampleOfAStormIsARequestThatReleasedItsDetail() throws Exception {
        Launch.in(folder)
                .env("ODBG_HOLD", "2")
                .env("ODBG_SLOW", "off")
                .env("ODBG_OUTPUT", "storm.jfr")
                .run(Storm.class)
                .expect(0);
        JsonValue report = ReportTest.json(folder.resolve("storm.jfr"));
        assertThat(report.list("requests").get(0).number("alike")).isEqualTo(Storm.REQUESTS);
        assertThat(report.list("requests").get(0).text("before")).isEqualTo("[app --> the detail]");
        assertThat(LogReport.rows(report, "recording", "count", "notKept"))
                .anyMatch(row -> row.startsWith("2 no detail for this failure"));
    }

    /** The requests past the ten that release their detail are the longest. */
    static final class Storm {
        static final int REQUESTS = 12;

        public static void main(String[] arguments) throws InterruptedException {
            for (int i = 0; i < REQUESTS; i++) {
                try (Scope unused = Odbg.scope("request-" + i)) {
                    DEBUG.log("the detail");
                    Thread.sleep(i < 10 ? 0 : 300);
                    APP.failure().log("down");
                }
            }
        }
    }

    @Test
    void recordedTextCannotActOnATerminal() throws IOException {
        String hostile = "\033[2J\u009b\r";
        Path file = record(() -> {
            try (Scope scope = Odbg.scope("id" + hostile + "\n")) {
                scope.label(hostile + "label");
                DEBUG.log("a" + hostile);
                APP.failure().log("b" + hostile, new IllegalStateException(hostile + "c", new Error(hostile + "d")));
            }
        });
        assertThat(Cli.run("report", file).stdout()).contains("\\x1b[2J").doesNotContainPattern("[\\p{Cc}&&[^\n]]");
    }
}
