package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.ScopePath;
import dev.odbg.offload.Offload;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs one random program twice, with its messages written and then held, and compares them request by request. */
class HoldPropertyTest extends InProcess {
    private static final Offload OFFLOAD = Offload.of(APP);
    private static final AtomicLong ERRORS = new AtomicLong();
    private static final String ERROR = "error";

    /** Written just after the calls that release without an error. */
    private static final String RELEASED = "released";

    private static final class Program {
        private final Random random;
        private final Executor pool;
        private final String request;
        private int count;
        private boolean failed;

        Program(Random random, Executor pool, String request) {
            this.random = random;
            this.pool = pool;
            this.request = request;
        }

        void inScope() {
            try (Scope scope = Odbg.scope(request)) {
                steps(scope, 0);
            }
            if (failed) {
                APP.warning().log(RELEASED + " {}", request);
            }
        }

        void steps(Scope scope, int depth) {
            for (int left = random.nextInt(8); left > 0; left--) {
                int step = random.nextInt(20);
                if (step == 0) {
                    // A template of its own each time, or this would be a storm.
                    APP.failure().log(ERROR + " {} " + ERRORS.incrementAndGet(), request);
                } else if (step == 1) {
                    IntStream.range(0, 200 + random.nextInt(500)).forEach(i -> message());
                } else if (step == 2 && scope != null && random.nextInt(3) == 0) {
                    failed = true;
                    scope.fail();
                    APP.warning().log(RELEASED + " {}", request);
                } else if (step < 6 && scope != null && depth < 3) {
                    try (Scope inner = Odbg.scope("step")) {
                        steps(scope, depth + 1);
                    }
                } else if (step < 9 && scope != null && depth < 3) {
                    CompletableFuture.runAsync(() -> steps(scope, depth + 1), pool)
                            .join();
                } else {
                    message();
                }
            }
        }

        private void message() {
            int n = ++count;
            switch (random.nextInt(8)) {
                case 0 -> INIT.at(2).log("{} {} {}", request, n, n / 3.0);
                case 1 -> INIT.log("{} {} {} {} {} {}", request, n, 'c', List.of(n), null, true);
                case 2 -> INIT.at(2).span("{} span {}", request, n).close();
                case 3 -> OFFLOAD.copyToDevice(0, n, n, n, request);
                case 4 -> INIT.at(2).logf("%s %05d", request, n);
                case 5 -> INIT.at(3).log("{} is not selected", request);
                case 6 -> INIT.log("{} {} {} {}", request, Duration.ofSeconds(n), new int[] {n}, TimeUnit.DAYS);
                default -> INIT.at(2).log("{} {}", request, (long) n << 33);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aReleaseIsExactlyTheTailOfWhatTheFilterWouldHaveWrittenForThatRequest(long seed) throws IOException {
        Map<String, List<String>> written = byRequest(record("2", () -> run(seed)));
        Map<String, List<String>> held =
                byRequest(record(Map.of("odbg.Filter#hold", "2", "odbg.Filter#slow", "off"), () -> run(seed)));
        Map<String, List<String>> expected = new TreeMap<>();
        written.forEach((request, lines) -> expected.put(request, released(lines)));
        assertThat(expected.values())
                .anyMatch(List::isEmpty)
                .anyMatch(lines -> lines.toString().contains("lacking"));
        expected.values().removeIf(List::isEmpty);
        assertThat(held.keySet()).isEqualTo(expected.keySet());
        expected.forEach(
                (request, lines) -> assertThat(held.get(request)).as(request).isEqualTo(lines));
    }

    private static void run(long seed) {
        ExecutorService threads = Executors.newCachedThreadPool();
        Executor carrying = Odbg.carryScopes(threads);
        List<CompletableFuture<Void>> all = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Random random = new Random(seed * 1_000_003 + i * 7_919L);
            String name = "thread" + i;
            boolean scoped = i > 1;
            Runnable work = () -> {
                Program unscoped = new Program(random, carrying, name);
                for (int request = 0; request < 20; request++) {
                    if (scoped) {
                        new Program(random, carrying, name + "-" + request).inScope();
                    } else {
                        unscoped.steps(null, 0);
                    }
                }
            };
            all.add(CompletableFuture.runAsync(work, task -> new Thread(task, name).start()));
        }
        all.forEach(CompletableFuture::join);
        threads.shutdown();
    }

    /** The model: each release has the newest 500 messages since the one before, and says how many it lacks. */
    private static List<String> released(List<String> written) {
        List<String> expected = new ArrayList<>();
        List<String> waiting = new ArrayList<>();
        for (String line : written) {
            if (line.startsWith(ERROR) || line.startsWith(RELEASED)) {
                int lacking = Math.max(0, waiting.size() - 500);
                if (lacking > 0) {
                    expected.add("lacking " + lacking);
                }
                expected.addAll(waiting.subList(lacking, waiting.size()));
                expected.add(line);
                waiting.clear();
            } else {
                waiting.add(line);
            }
        }
        return expected;
    }

    /** Sorts by what the recording says of a message, while its text has the request that really wrote it. */
    private static Map<String, List<String>> byRequest(List<RecordedEvent> events) {
        Map<String, List<String>> lines = new TreeMap<>();
        for (RecordedEvent event : events) {
            String scope = event.getString("scope");
            String request = scope == null ? event.getThread().getJavaName() : ScopePath.root(scope);
            String text = event.hasField("message")
                    ? Stream.of("message", "arg1", "arg2", "arg3", "arg4")
                            .map(event::getString)
                            .toList()
                            .toString()
                            .substring(1)
                    : "copy " + event.getString("name") + " " + event.getLong("size");
            if (text.startsWith(OwnMessages.LACKING)) {
                text = "lacking " + event.getString("arg1");
            } else if (text.startsWith(RELEASED)) {
                request = event.getString("arg1");
            } else {
                text = text.startsWith(ERROR) ? ERROR + " in " + scope : text + " in " + scope;
            }
            lines.computeIfAbsent(request, key -> new ArrayList<>()).add(text);
        }
        return lines;
    }
}
