package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Perfetto and jq need of odbg's JSON. */
class JsonReadersTest {
    private static final String EMOJI = Character.toString(0x1F680);
    private static final DebugComponent APP = Odbg.component("app");

    @TempDir
    Path folder;

    private Path record(Runnable work) throws IOException {
        return Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "1"), work);
    }

    private static void endChunk() {
        FlightRecorder.getFlightRecorder().takeSnapshot().close();
    }

    private static List<JsonValue> trace(Path file) {
        return JsonValue.parse(Cli.print(file, "--format", "trace")).list("traceEvents");
    }

    private static List<String> allJson(Path file) {
        return List.of(
                Cli.print(file, "--format", "json"),
                Cli.print(file, "--format", "trace"),
                Cli.run("report", file, "--format", "json").expect(0).stdout());
    }

    @Test
    void anEmojiIsUtf8WhereverItFallsInAText() throws IOException {
        String many = EMOJI.repeat(10_000);
        Path file = record(() -> {
            APP.channel().log(many);
            APP.channel().log("x" + many);
            APP.channel().span(EMOJI).close();
        });
        assertThat(allJson(file))
                .allSatisfy(json -> assertThat(json).contains(EMOJI).doesNotContain("\\uD"));
        assertThat(Cli.print(file, "--format", "json")
                        .lines()
                        .map(line -> JsonValue.parse(line).text("text")))
                .startsWith(many, "x" + many);
    }

    @Test
    void halfASurrogatePairIsTheReplacementCharacter() throws IOException {
        String halves = "a" + EMOJI.charAt(0) + "b" + EMOJI.charAt(1) + EMOJI + EMOJI.charAt(0);
        Path file = record(() -> {
            try (Scope unused = Odbg.scope(halves)) {
                APP.channel().span(halves).close();
            }
        });
        assertThat(allJson(file))
                .allSatisfy(json -> assertThat(json)
                        .contains("a\uFFFDb\uFFFD" + EMOJI + "\uFFFD")
                        .doesNotContain("\\uD"));
    }

    @Test
    void aSpanFromBeforeTheOldestChunkStartsAfterZeroAndKeepsItsLength() throws IOException {
        byte[] whole = Files.readAllBytes(record(() -> {
            try (Span unused = APP.channel().span("long")) {
                endChunk();
            }
        }));
        int second = (int) ByteBuffer.wrap(whole).getLong(8);
        Path rest = Files.write(folder.resolve("rest.jfr"), Arrays.copyOfRange(whole, second, whole.length));
        assertThat(trace(rest))
                .filteredOn(event -> event.text("name").equals("long"))
                .singleElement()
                .satisfies(slice -> {
                    assertThat(new BigDecimal(slice.text("ts"))).isPositive();
                    assertThat(new BigDecimal(slice.text("dur"))
                                    .movePointRight(3)
                                    .longValueExact())
                            .isEqualTo(slice.get("args").number("durationNanos"));
                });
    }

    @Test
    void aSpanThatCrossesAnotherOfItsThreadIsAnAsynchronousPair() throws IOException {
        List<JsonValue> events = trace(record(() -> {
            try (Span unused = APP.channel().span("outer")) {
                Span first = APP.channel().span("first");
                Span crossing = APP.channel().span("crossing ,\"ph\":\"X\"");
                first.close();
                endChunk();
                APP.channel().span("inner").close();
                crossing.close();
            }
        }));
        List<JsonValue> slices =
                events.stream().filter(event -> !event.text("ph").equals("M")).toList();
        assertThat(slices)
                .extracting(event -> event.text("ph") + " " + event.text("name").replaceFirst(" .*", ""))
                .containsExactly("X first", "X inner", "b crossing", "e crossing", "X outer");
        JsonValue begin = slices.get(2);
        JsonValue end = slices.get(3);
        assertThat(List.of("name", "cat", "pid", "tid", "id"))
                .allMatch(field -> begin.text(field).equals(end.text(field)));
        assertThat(new BigDecimal(end.text("ts")))
                .isEqualByComparingTo(new BigDecimal(begin.text("ts")).add(new BigDecimal(begin.text("dur"))));
    }
}
