package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class ScopeTest extends InProcess {
    private static List<String> stamps(List<RecordedEvent> events) {
        return events.stream()
                .map(event -> event.getString("message") + " in " + event.getString("scope"))
                .toList();
    }

    private static void onAnotherThread(Runnable work) {
        CompletableFuture.runAsync(work, task -> new Thread(task).start()).join();
    }

    @Test
    void scopesStampMessagesAndSpansAndNest() throws IOException {
        assertThat(stamps(record("1", () -> {
                    try (Scope order = Odbg.scope("order")) {
                        try (Scope step = Odbg.scope("step")) {
                            INIT.span("span").close();
                        }
                        INIT.logf("text");
                        onAnotherThread(() -> INIT.log("elsewhere"));
                    }
                    INIT.log("after");
                })))
                .containsExactly("span in order > step", "text in order", "elsewhere in null", "after in null");
    }

    @Test
    void aFilterRaisesLevelsForItsScopeAlone() {
        Object untouched = printingAs(() -> fail());
        try (Scope raised = Odbg.scope("a", "init:3,datatransfer")) {
            INIT.at(3).log("raised");
            APP.info(InfoFlags.DATA_TRANSFER, 0).log("info");
            INIT.at(4).log("too high");
            onAnotherThread(() -> INIT.at(3).log("{}", untouched));
            try (Scope inner = Odbg.scope("b", "sync")) {
                INIT.at(3).log("still raised");
            }
        }
        INIT.at(3).log("{}", untouched);
        assertThat(stderr()).isEqualTo("app --> raised\napp --> info\napp --> still raised\n");
    }

    private String fail() {
        System.err.println("an argument was turned into text");
        return "";
    }

    @Test
    void aScopeIsCarriedToOtherThreadsAndLeavesThemClean() throws IOException {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        List<RecordedEvent> events = record("1", () -> {
            Runnable later;
            try (Scope scope = Odbg.scope("order", "init:2")) {
                CompletableFuture.runAsync(() -> INIT.at(2).log("executor"), Odbg.carryScopes(pool))
                        .join();
                later = scope.wrap(() -> INIT.at(2).log("wrapped"));
            }
            CompletableFuture.runAsync(later, pool).join();
            CompletableFuture.runAsync(() -> INIT.log("plain"), pool).join();
        });
        pool.shutdown();
        assertThat(stamps(events)).containsExactly("executor in order", "wrapped in order", "plain in null");
    }

    @Test
    void closingOutOfOrderOrElsewhereLeavesNothingBehind() throws IOException {
        assertThat(stamps(record("1", () -> {
                    Scope outer = Odbg.scope("outer");
                    Scope inner = Odbg.scope("inner");
                    outer.close();
                    onAnotherThread(inner::close);
                    INIT.log("x");
                })))
                .containsExactly("x in null");
    }

    @Test
    void overlappingScopesDropTheIdsAndLevelsOfThoseThatClosed() {
        try (Capture capture = Odbg.capture("1")) {
            Scope previous = Odbg.scope("first", "init:3");
            for (int i = 0; i < 3; i++) {
                Scope next = Odbg.scope("id" + i);
                if (i == 1) {
                    onAnotherThread(previous::close);
                } else {
                    previous.close();
                }
                previous = next;
                INIT.log("x");
                assertThat(INIT.at(3).isEnabled()).isFalse();
            }
            previous.close();
            assertThat(capture.messages()).extracting(Capture.Message::scope).containsExactly("id0", "id1", "id2");
        }
    }

    @Test
    void aTaskFromOutsideAnyScopeDoesNotTakeThatOfTheThreadThatRunsIt() throws IOException {
        List<Runnable> queue = new ArrayList<>();
        Odbg.carryScopes(queue::add).execute(() -> INIT.log("task"));
        assertThat(stamps(record("1", () -> {
                    try (Scope scope = Odbg.scope("order")) {
                        queue.forEach(Runnable::run);
                        INIT.log("own");
                    }
                })))
                .containsExactly("task in null", "own in order");
    }

    @Test
    void scopesWorkOnVirtualThreads() throws Exception {
        assumeTrue(Runtime.version().feature() >= 21, "this needs virtual threads");
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        try (Capture capture = Odbg.capture("1")) {
            IntStream.range(0, 500)
                    .mapToObj(id -> CompletableFuture.runAsync(
                            () -> {
                                try (Scope scope = Odbg.scope("" + id)) {
                                    LockSupport.parkNanos(1_000_000);
                                    INIT.log("{}", id);
                                }
                            },
                            threads))
                    .toList()
                    .forEach(CompletableFuture::join);
            assertThat(capture.messages())
                    .hasSize(500)
                    .allMatch(message -> message.text().equals(message.scope()));
        }
    }

    @Test
    void onlyAFiltersFirstUseChangesTheGates() {
        Odbg.scope("first", "init:5").close();
        Object before = dev.odbg.policy.Thresholds.policy();
        IntStream.range(0, 100)
                .forEach(i ->
                        Odbg.scope("id" + i, i % 2 == 0 ? "init:5" : " init:5").close());
        assertThat(dev.odbg.policy.Thresholds.policy()).isSameAs(before);
    }

    @Test
    void aCaptureGetsMessagesAtOnceAndChangesNothingElse() {
        Capture capture = Odbg.capture("init:2");
        INIT.at(2).log("got {}", 1);
        assertThat(capture.messages())
                .containsExactly(new Capture.Message("app", "Init", 2, "got 1", null, "app --> got 1\n"));
        onAnotherThread(() -> INIT.write(out -> out.add("a").ifLevel(3).add("b")));
        APP.warning().log("careful");
        capture.close();
        INIT.log("late");
        assertThat(capture.text()).isEqualTo("app --> got 1\napp --> a\napp warning: careful\n");
        assertThat(stderr()).isEqualTo("app warning: careful\n");
    }
}
