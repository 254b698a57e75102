package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.testing.JsonValue;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the report and the trace say of slow requests. */
class WhereTimeWentTest {
    @TempDir
    static Path folder;

    private static Path file;
    private static String peerPort;
    private static List<JsonValue> requests;

    @BeforeAll
    static void record() throws Exception {
        peerPort = SlowRequests.launch(folder, "a.jfr")
                .run(SlowRequests.class)
                .expect(0)
                .stdout();
        file = folder.resolve("a.jfr");
        requests = ReportTest.json(file).list("requests");
    }

    private static JsonValue request(String id) {
        return requests.stream()
                .filter(each -> each.text("id").equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> time(String id, String kind) {
        return request(id).list("time").stream()
                .filter(use -> use.text("kind").equals(kind))
                .map(use -> use.text("text"))
                .toList();
    }

    private static List<JsonValue> trace(Object... arguments) {
        return JsonValue.parse(Cli.print(Stream.concat(Stream.of(arguments), Stream.of("--format", "trace"))
                        .toArray()))
                .list("traceEvents");
    }

    @Test
    void everyThreadInALocksQueueIsToldWhoReallyHeldIt() {
        for (String id : List.of("lock-0", "lock-1", "lock-2")) {
            assertThat(time(id, "lock").get(0))
                    .startsWith(
                            "waiting for the lock of dev.odbg.tools.SlowRequests$Ledger, held by thread main, in dev.odbg.tools.SlowRequests.enter:");
            assertThat(request(id).number("alike")).isEqualTo(3);
        }
        assertThat(Cli.run("report", file).stdout())
                .containsOnlyOnce("waiting for the lock of dev.odbg.tools.SlowRequests$Ledger")
                .contains("2 more like it");
    }

    @Test
    void aSocketHasItsPeer() {
        assertThat(time("socket", "socket"))
                .singleElement()
                .asString()
                .contains("reading a socket from localhost:" + peerPort + ", in dev.odbg.tools.SlowRequests.");
    }

    @Test
    void aHelpersWaitsCountButNotItsIdleTime() {
        assertThat(request("pool").list("waits"))
                .filteredOn(wait -> wait.text("thread").equals("helper")
                        && wait.text("kind").equals("park"))
                .singleElement()
                .satisfies(wait -> assertThat(wait.text("text")).contains("Semaphore"));
    }

    @Test
    void pausesSpansAndSleepsAreNamedAndStayWithinTheRequest() {
        assertThat(time("gc", "gc")).containsExactly("in GC pauses");
        assertThat(time("span", "span")).containsExactly("in the span app pricing 7");
        assertThat(time("span", "sleep"))
                .singleElement()
                .asString()
                .startsWith("asleep, in dev.odbg.tools.SlowRequests.");
        assertThat(time("busy", "sleep")).isEmpty();
        assertThat(requests)
                .allSatisfy(request -> assertThat(request.list("time"))
                        .allMatch(use -> use.number("nanos") <= request.number("durationNanos") + 2_000_000));
    }

    @Test
    void theLongestSilenceIsFoundAmongHundredsOfMessages() {
        assertThat(time("busy", "silence").get(0)).isEqualTo("silent after: app --> step 199");
    }

    @Test
    void oneIdAtOneTimeInTwoServicesIsOneRequestAndLaterIsAnother() throws Exception {
        for (String run : List.of("first", "second")) {
            SlowRequests.launch(folder, run + ".jfr")
                    .run(Caller.class, run + "-callee.jfr")
                    .expect(0);
        }
        List<JsonValue> calls = ReportTest.json(
                        folder.resolve("first.jfr"),
                        folder.resolve("first-callee.jfr"),
                        folder.resolve("second.jfr"),
                        folder.resolve("second-callee.jfr"))
                .list("requests");
        assertThat(calls).hasSize(2).allSatisfy(call -> {
            assertThat(call.list("scopes"))
                    .extracting(scope -> scope.text("process"))
                    .hasSize(2)
                    .doesNotHaveDuplicates();
            assertThat(call.text("error")).isEqualTo("callee error: no stock");
            assertThat(call.text("before")).isEqualTo("[callee --> looking]");
        });
    }

    /** Calls a second JVM, which fails under the same id. */
    static final class Caller {
        public static void main(String[] arguments) throws Exception {
            try (Scope unused = Odbg.scope("trace")) {
                if (arguments.length > 0) {
                    Odbg.component("caller").channel().log("calling");
                    SlowRequests.launch(Path.of("").toAbsolutePath(), arguments[0])
                            .run(Caller.class)
                            .expect(0);
                } else {
                    Odbg.component("callee").channel().log("looking");
                    Odbg.component("callee").failure().log("no stock");
                }
            }
        }
    }

    @Test
    void aQueryChoosesTheRequests() {
        assertThat(ReportTest.json(file, "--scope", "socket").list("requests"))
                .extracting(each -> each.text("id"))
                .containsExactly("socket");
        assertThat(ReportTest.json(file, "--thread", "worker-1").list("requests"))
                .extracting(each -> each.text("id"))
                .containsExactly("lock-1");
    }

    @Test
    void aTraceHasARequestAndItsWaitAsNestedSlices() {
        List<JsonValue> slices = trace(file, "--scope", "lock-1").stream()
                .filter(event ->
                        event.text("ph").equals("X") && event.text("name").matches("lock-.*|.*Ledger"))
                .toList();
        assertThat(slices).extracting(slice -> slice.text("cat")).containsExactly("wait", "request");
        assertThat(slices.get(0).text("tid")).isEqualTo(slices.get(1).text("tid"));
        assertThat(start(slices.get(0))).isGreaterThanOrEqualTo(start(slices.get(1)));
        assertThat(end(slices.get(0))).isLessThanOrEqualTo(end(slices.get(1)));
    }

    @Test
    void aThousandVirtualThreadsShareAFewLanes() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21, "this needs virtual threads");
        SlowRequests.launch(folder, "virtual.jfr")
                .run(SlowRequests.class, "1000")
                .expect(0);
        List<JsonValue> events = trace(folder.resolve("virtual.jfr"));

        assertThat(events.stream().map(event -> event.text("tid")).distinct()).hasSizeLessThan(25);
        assertThat(events.stream()
                        .filter(event -> event.text("ph").equals("b"))
                        .map(event -> event.text("name"))
                        .distinct())
                .hasSizeLessThan(2);
        assertThat(events)
                .filteredOn(event ->
                        event.text("ph").matches("[Xb]") && event.text("cat").equals("request"))
                .hasSize(1000);
        assertThat(events)
                .filteredOn(event -> event.text("name").equals("began"))
                .hasSize(1000);
        List<JsonValue> slices = events.stream()
                .filter(event ->
                        event.text("ph").equals("X") && event.get("args").has("scope"))
                .toList();
        assertThat(slices)
                .isNotEmpty()
                .allSatisfy(one -> assertThat(slices)
                        .filteredOn(other -> other.text("tid").equals(one.text("tid"))
                                && start(other).compareTo(end(one)) < 0
                                && start(one).compareTo(end(other)) < 0)
                        .allMatch(other -> other.get("args")
                                .text("scope")
                                .equals(one.get("args").text("scope"))));
    }

    private static BigDecimal start(JsonValue slice) {
        return new BigDecimal(slice.text("ts"));
    }

    private static BigDecimal end(JsonValue slice) {
        return start(slice).add(new BigDecimal(slice.text("dur")));
    }
}
