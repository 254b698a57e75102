package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class SpanTest extends InProcess {
    @Test
    void aSpanIsOneEventWithADurationAndOneLineWhenItEnds() throws IOException {
        Odbg.setFilter("init:2");
        List<RecordedEvent> events = record("0", () -> {
            try (Span span = INIT.at(2).span("copy {}", "x")) {
                INIT.log("inside");
                pause(5);
                span.close();
            }
        });
        assertThat(stderr()).matches("app --> inside\napp --> copy x \\(\\d+\\.\\d{3} m?s\\)\n");
        assertThat(events).hasSize(2);
        RecordedEvent span = events.get(1);
        assertThat(span.getEventType().getName()).isEqualTo("odbg.Span");
        assertThat(Stream.of("type", "level", "message", "arg1").map(span::<Object>getValue))
                .containsExactly("Init", 2, "copy {}", "x");
        assertThat(span.getDuration()).isGreaterThan(Duration.ofMillis(4));
    }

    @Test
    void theFilterAndJfrsThresholdBothSelectSpans() throws IOException {
        List<RecordedEvent> events = record(Map.of("odbg.Init#level", "1", "odbg.Span#threshold", "300 ms"), () -> {
            INIT.span("quick").close();
            try (Span slow = INIT.span("slow");
                    Span off = INIT.at(2).span("off")) {
                pause(350);
            }
        });
        // On a stalled machine the quick one is slow too.
        assertThat(events).allMatch(event -> event.getDuration().toMillis() >= 300);
        assertThat(events)
                .extracting(event -> event.getString("message"))
                .containsOnlyOnce("slow")
                .doesNotContain("off");
    }

    private static void pause(int millis) {
        long end = System.nanoTime() + millis * 1_000_000L;
        Await.until("time to pass", () -> System.nanoTime() - end > 0);
    }
}
