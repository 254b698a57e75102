package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.message.OwnMessages;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

/** Holding for stderr, which only the environment can ask for. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class HoldTest {
    @TempDir
    Path folder;

    static final class Programs {
        private static final DebugComponent APP = Odbg.component("app");
        private static final DebugChannel DB = APP.channel("Db");

        /** A field, or the virtual threads that wait for it may be collected. */
        private static final Semaphore NEVER = new Semaphore(0);

        public static void main(String[] arguments) throws Exception {
            Programs.class.getDeclaredMethod(arguments[0]).invoke(null);
        }

        static void requests() {
            for (int id = 1; id <= 4; id++) {
                StringBuilder state = new StringBuilder("at the call");
                try (Scope scope = Odbg.scope("r" + id)) {
                    DB.log("begins {}", id);
                    DB.at(2).log("detail {} {}", id, state);
                    DB.at(3).log("never");
                    state.setLength(0);
                    if (id == 2) {
                        APP.failure().log("broken");
                        DB.at(2).log("after a handled error");
                    } else if (id == 3) {
                        scope.fail();
                        DB.at(2).log("cleaning up");
                    }
                }
            }
            DB.at(2).log("the exit is clean");
        }

        static void slow() {
            try (Scope scope = Odbg.scope("slow")) {
                DB.at(2).log("waiting");
                long end = System.nanoTime() + 300_000_000;
                Await.until("time to pass", () -> System.nanoTime() - end > 0);
            }
        }

        static void errorAfterTheScope() {
            APP.failure().log("first, so that nothing is loaded between the scope and its error");
            DB.at(2).log("the thread's own");
            long closing = 0;
            for (String id : List.of("healthy", "broken")) {
                try (Scope scope = Odbg.scope(id)) {
                    DB.at(2).log("in {}", id);
                    closing = System.nanoTime();
                }
            }
            DB.at(2).log("on the way out");
            APP.failure().log("from the container");
            System.out.print(System.nanoTime() - closing < 500_000_000 ? "in time" : "stalled");
        }

        static void fatal() throws InterruptedException {
            CountDownLatch hangs = new CountDownLatch(1);
            DB.at(2).log("first");
            new Thread(() -> {
                        Odbg.scope("hanging");
                        DB.at(2).log("second");
                        hangs.countDown();
                        new Semaphore(0).acquireUninterruptibly();
                    })
                    .start();
            hangs.await();
            DB.at(2).log("third");
            APP.fatal(1).log("the end");
        }

        static void storm() {
            for (int i = 0; i < 13; i++) {
                try (Scope scope = Odbg.scope("r" + i)) {
                    DB.at(2).log("detail {}", i);
                    APP.failure().log(i < 12 ? "again" : "another");
                }
            }
        }

        static void stormOfScopes() {
            for (int i = 0; i < 12; i++) {
                try (Scope scope = Odbg.scope("r" + i)) {
                    DB.at(2).log("detail {}", i);
                    scope.label(i < 11 ? "GET /a" : "GET /b");
                    scope.fail();
                }
            }
        }

        private static List<WeakReference<?>> holdObjects() {
            Object argument = new ArrayList<>(List.of(1));
            Throwable thrown = new IllegalStateException();
            StringBuilder target = new StringBuilder();
            DB.at(2).to(target).log("{}", argument, thrown);
            DB.at(2).log("{}", argument);
            return Stream.of(argument, thrown, target)
                    .<WeakReference<?>>map(WeakReference::new)
                    .toList();
        }

        static void keepsNothingAlive() {
            List<WeakReference<?>> gone = holdObjects();
            Await.until("the arguments to be collected", () -> {
                System.gc();
                return gone.stream().allMatch(each -> each.get() == null);
            });
            APP.failure().log("done");
        }

        static void noisyArguments() {
            Object noisy = InProcess.printingAs(() -> {
                LockSupport.parkNanos(1_000_000);
                return "costly";
            });
            record Cheap(String text) {
                @Override
                public String toString() {
                    return text;
                }
            }
            for (int i = 0; i < 500_000; i++) {
                DB.at(2).log("often {} {} {}", noisy, new Cheap("cheap"), Duration.ofSeconds(1));
            }
            DB.at(2).log("rarely {}", noisy);
            APP.failure().log("done");
        }

        /** Several threads stand still within the text of one argument, as in a long collection. */
        static void stalledArguments() {
            int threads = 4;
            CountDownLatch inside = new CountDownLatch(threads);
            Semaphore goOn = new Semaphore(0);
            Thread main = Thread.currentThread();
            Object argument = InProcess.printingAs(() -> {
                if (!Thread.currentThread().equals(main)) {
                    inside.countDown();
                    goOn.acquireUninterruptibly();
                }
                return "long ".repeat(30) + "text";
            });
            Runnable statement = () -> DB.at(2).log("{}", argument);
            statement.run();
            statement.run();
            List<CompletableFuture<Void>> all = IntStream.range(0, threads)
                    .mapToObj(i -> CompletableFuture.runAsync(statement, work -> new Thread(work).start()))
                    .toList();
            Await.until("the threads", () -> inside.getCount() == 0);
            long end = System.nanoTime() + 300_000_000;
            Await.until("time to pass", () -> System.nanoTime() - end > 0);
            goOn.release(threads);
            all.forEach(CompletableFuture::join);
            statement.run();
            APP.failure().log("done");
        }

        /** All threads stay alive, and the first has lost its messages to the others when it fails. */
        static void crowd() throws Exception {
            boolean virtual = Runtime.version().feature() >= 21;
            int count = virtual ? 100_000 : 500;
            int messages = virtual ? 5 : 400;
            Executor threads = virtual
                    ? (Executor) Executors.class
                            .getMethod("newVirtualThreadPerTaskExecutor")
                            .invoke(null)
                    : Executors.newCachedThreadPool();
            Semaphore start = new Semaphore(0);
            Semaphore arrived = new Semaphore(0);
            for (int i = 0; i < count; i++) {
                threads.execute(() -> {
                    for (Semaphore next : List.of(start, NEVER)) {
                        IntStream.range(0, next == start ? 0 : messages)
                                .forEach(n -> DB.at(2).log("{} {}", n, "x".repeat(400) + n));
                        arrived.release();
                        next.acquireUninterruptibly();
                    }
                });
            }
            arrived.acquire(count);
            IntStream.range(0, 400).forEach(n -> DB.at(2).log("{} {}", n, "y".repeat(400)));
            long before = heapInUse();
            start.release(count);
            arrived.acquire(count);
            System.out.print((heapInUse() - before) >> 20);
            APP.failure().log("done");
            Runtime.getRuntime().halt(0);
        }

        static void hugeTexts() {
            IntStream.range(0, 400)
                    .forEach(i -> DB.at(2).log("{} {}", i, "x".repeat(i % 2 == 0 ? 200_000 : 3_000_000)));
            APP.failure().log("done");
        }

        /** Without the stacks of virtual threads, which vary by hundreds of megabytes with what the JIT has compiled. */
        private static long heapInUse() throws JMException {
            String classes = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            return Pattern.compile("(?m)^ *\\d+: +\\d+ +(\\d+) +(\\S+)")
                    .matcher(classes)
                    .results()
                    .filter(row -> !row.group(2).contains("jdk.internal.vm."))
                    .mapToLong(row -> Long.parseLong(row.group(1)))
                    .sum();
        }
    }

    private Launch holding() {
        return Launch.in(folder).env("ODBG_HOLD", "2").env("ODBG_SLOW", "off");
    }

    private String stderrOf(String program) throws Exception {
        return holding().run(Programs.class, program).expect(0).stderr();
    }

    @Test
    void onlyFailedRequestsGetTheirDetailAsItWasAtTheCall() throws Exception {
        assertThat(holding()
                        .env("ODBG_FILTER", "1")
                        .run(Programs.class, "requests")
                        .stderr())
                .isEqualTo("""
                app --> begins 1
                app --> begins 2
                app --> detail 2 at the call
                app error: broken
                app --> begins 3
                app --> detail 3 at the call
                app --> cleaning up
                app --> begins 4
                """);
    }

    @Test
    void aRecordingGetsTheDetailAndAnEventForEachFailedScope() throws Exception {
        assertThat(holding()
                        .env("ODBG_OUTPUT", "a.jfr")
                        .run(Programs.class, "requests")
                        .stderr())
                .isEqualTo("app error: broken\n");
        Path file = folder.resolve("a.jfr");
        assertThat(Recorded.messages(file))
                .extracting(event -> event.getString("scope"))
                .containsExactly("r2", "r2", "r2", "r3", "r3", "r3");
        assertThat(Recorded.messages(file).get(0).getString("form")).matches("held=\\S+Z \\d+ main");
        assertThat(Recorded.events(file, "odbg.Scope"))
                .extracting(event -> event.getString("id") + event.getBoolean("failed") + event.getBoolean("slow"))
                .containsExactly("r2truefalse", "r3truefalse");
    }

    @Test
    void aRecordingThatSelectsTheMessagesGetsThemOnceAndStderrStillOnlyOnFailure() throws Exception {
        Child.Result result = holding()
                .options("-XX:StartFlightRecording:filename=a.jfr,+odbg.Filter#spec=2")
                .run(Programs.class, "requests");
        assertThat(result.stderr()).hasLineCount(6);
        assertThat(Recorded.texts(folder.resolve("a.jfr"))).hasSize(12);
    }

    @Test
    void aSlowScopeIsReleasedAndIsAnEventOfItsLength() throws Exception {
        assertThat(holding()
                        .env("ODBG_SLOW", " 200 MS")
                        .env("ODBG_OUTPUT", "stderr,a.jfr")
                        .run(Programs.class, "slow")
                        .stderr())
                .isEqualTo("app --> waiting\n");
        RecordedEvent scope =
                Recorded.events(folder.resolve("a.jfr"), "odbg.Scope").get(0);
        assertThat(scope.getBoolean("slow")).isTrue();
        assertThat(scope.getDuration()).isGreaterThan(Duration.ofMillis(250));
        assertThat(stderrOf("slow")).isEmpty();
    }

    @Test
    void anErrorJustAfterAScopeIsThatScopes() throws Exception {
        Launch launch = holding().env("ODBG_OUTPUT", "a.jfr");
        Await.until(
                "a run whose error comes within half a second",
                () -> launch.run(Programs.class, "errorAfterTheScope")
                        .expect(0)
                        .stdout()
                        .equals("in time"));
        assertThat(Recorded.messages(folder.resolve("a.jfr")).stream()
                        .skip(1)
                        .map(event -> event.getString("message") + " " + event.getString("scope")))
                .containsExactly("in {} broken", "on the way out null", "from the container broken");
        assertThat(Recorded.events(folder.resolve("a.jfr"), "odbg.Scope"))
                .extracting(event -> event.getString("id"))
                .containsExactly("broken");
    }

    @Test
    void fatalReleasesEveryRequestInTheOrderOfTime() throws Exception {
        assertThat(holding().run(Programs.class, "fatal").expect(134).stderr())
                .isEqualTo("app --> first\napp --> second\napp --> third\napp fatal error 1: the end\n");
    }

    @Test
    void inAStormAnErrorReleasesTenTimesAndThenSaysSo() throws Exception {
        String withheld = "odbg message: " + OwnMessages.WITHHELD + "\napp error: again\n";
        assertThat(stderrOf("storm"))
                .endsWith("app --> detail 9\napp error: again\n" + withheld + withheld
                        + "app --> detail 12\napp error: another\n");
    }

    @Test
    void scopesWithOneLabelAreOneStatementInAStorm() throws Exception {
        assertThat(holding()
                        .env("ODBG_OUTPUT", "stderr,a.jfr")
                        .run(Programs.class, "stormOfScopes")
                        .stderr())
                .endsWith("app --> detail 9\nodbg message: " + OwnMessages.WITHHELD + "\napp --> detail 11\n");
        assertThat(Recorded.events(folder.resolve("a.jfr"), "odbg.Scope"))
                .extracting(event -> event.getString("label"))
                .hasSize(12)
                .endsWith("GET /a", "GET /b");
    }

    @Test
    void heldMessagesKeepNoObjectAlive() throws Exception {
        assertThat(stderrOf("keepsNothingAlive"))
                .startsWith("app --> [1]\napp --> java.lang.IllegalStateException\n")
                .endsWith("app --> [1]\napp error: done\n");
    }

    @Test
    void pastTheBudgetOnlyTheNoisyArgumentIsItsClass() throws Exception {
        String stderr = holding()
                .options("-XX:ActiveProcessorCount=1")
                .run(Programs.class, "noisyArguments")
                .stderr();
        assertThat(stderr)
                .contains("app --> often <InProcess$1> cheap PT1S\n")
                .endsWith("app --> rarely costly\napp error: done\n")
                .doesNotContain("<Cheap>");
    }

    @Test
    void aPauseThatCatchesManyThreadsIsNotChargedToTheirArgument() throws Exception {
        assertThat(holding()
                        .options("-XX:ActiveProcessorCount=1")
                        .run(Programs.class, "stalledArguments")
                        .stderr())
                .endsWith("long text\napp error: done\n");
    }

    @Test
    void aCrowdOfOpenRequestsStaysWithinTheMemory() throws Exception {
        Child.Result result = holding()
                .options("-Xmx1g", "-XX:MarkSweepAlwaysCompactCount=1")
                .run(Programs.class, "crowd")
                .expect(0);
        assertThat(Integer.parseInt(result.stdout())).as("MiB").isBetween(2, 21);
        List<String> lines = result.stderr().lines().toList();
        assertThat(lines.get(0)).endsWith("not kept: " + (400 - (lines.size() - 2)));
        assertThat(lines.subList(1, lines.size() - 1)).allMatch(line -> line.endsWith("yyy"));
    }

    @Test
    void hugeTextsGiveWayInASmallHeapAndTheReleaseCountsThem() throws Exception {
        List<String> lines = holding()
                .options("-Xmx64m")
                .run(Programs.class, "hugeTexts")
                .expect(0)
                .stderr()
                .lines()
                .toList();
        assertThat(lines.get(0)).endsWith("not kept: " + (400 - (lines.size() - 2)));
        assertThat(lines.get(lines.size() - 2).startsWith("app --> 399 xxx")).isTrue();
    }

    @Test
    void eachBadValueGetsOneWarning() throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_HOLD", "db:2,a b")
                .env("ODBG_SLOW", "soon")
                .env("ODBG_RATE", "10/week")
                .run(Programs.class, "requests");
        assertThat(result.warnings())
                .hasSize(3)
                .allMatch(line -> line.matches("odbg warning: ODBG_(HOLD|SLOW|RATE): .*'(a b|soon|10/week)'.*"));
        assertThat(result.stderr()).contains("detail 2");
    }

    static final class NamesATypeScope {
        public static void main(String[] arguments) {
            Stream.of("Scope", "Statement", "ThreadName")
                    .forEach(type -> Odbg.component("app").channel(type).at(2).log("x"));
        }
    }

    @Test
    void typesWithTheNamesOfOdbgsOwnEventsStillWork() throws Exception {
        Launch.in(folder)
                .options(
                        "-XX:StartFlightRecording:filename=a.jfr,+odbg.Scope#level=2,+odbg.Filter#spec=statement:2;threadname:2")
                .run(NamesATypeScope.class)
                .expect(0);
        assertThat(Recorded.messages(folder.resolve("a.jfr")))
                .extracting(event -> event.getString("type"))
                .containsExactly("Scope", "Statement", "ThreadName");
    }
}
