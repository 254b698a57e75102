package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.StandardType;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.io.Writer;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StatementTest extends InProcess {
    private static final int MEBI = 1 << 20;

    @BeforeEach
    void selectLevelThree() {
        Odbg.setFilter("3");
    }

    @Test
    void argumentsPrintAsInSlf4j() {
        Object[] selfContaining = {1, null};
        selfContaining[1] = selfContaining;
        INIT.log("literal {} \\{}");
        INIT.log("{} {} {} {}", 1L << 40, 2.5, 'c', null);
        INIT.log("{} and {}", "few");
        INIT.log("{}", "many", 2, 3, 4, 5);
        INIT.log("{} {}", new int[] {1, 2}, selfContaining);
        INIT.log("none {}", (Object[]) null);
        INIT.log(null, 1);
        assertThat(stderr().replace("app --> ", "").lines())
                .containsExactly(
                        "literal {} \\{}",
                        "1099511627776 2.5 c null",
                        "few and {}",
                        "many",
                        "[1, 2] [1, [...]]",
                        "none {}",
                        "null");
    }

    @Test
    void aLastUnusedThrowableAddsItsStackTrace() {
        INIT.log("failed {}", 7, new IOException("why"));
        assertThat(stderr())
                .startsWith("app --> failed 7\napp --> java.io.IOException: why\napp --> \tat dev.odbg.StatementTest.");
        INIT.log("failed: {}", new IOException("why"));
        assertThat(stderr()).isEqualTo("app --> failed: java.io.IOException: why\n");
    }

    @Test
    void aStatementThatIsOffTouchesNothing() {
        AtomicInteger touched = new AtomicInteger();
        Object value = printingAs(() -> "" + touched.incrementAndGet());
        Statement off = INIT.at(4);
        off.log("{}", value);
        off.logf("%s", value);
        off.write(out -> touched.incrementAndGet());
        off.run(level -> touched.incrementAndGet());
        off.span("{}", value).close();
        INIT.write(out -> out.ifLevel(4).add(value));
        assertThat(off.isEnabled()).isFalse();
        assertThat(touched).hasValue(0);
        assertThat(stderr()).isEmpty();
    }

    @Test
    void whatThrowsLeavesTheTextSoFarAndAPlaceholder() {
        Object bad = printingAs(() -> {
            throw new AssertionError("boom");
        });
        INIT.log("a {} b", bad);
        INIT.write(out -> out.add("so far ").ifLevel(9).add(Integer.parseInt("x")));
        INIT.run(level -> assertThat(bad.toString()).isNull());
        INIT.logf(String.join(" ", "n", "%d", "%d"), 1, "two");
        INIT.logf(String.join(" ", "n", "%q"), 1);
        INIT.write(null);
        assertThat(stderr().replace("app --> ", "").lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .matches("a \\[odbg: .*toString\\(\\) threw java.lang.AssertionError: boom] b"),
                        line -> assertThat(line)
                                .startsWith("so far [odbg: the callback threw java.lang.NumberFormatException"),
                        line -> assertThat(line).startsWith("[odbg: the callback threw java.lang.AssertionError"),
                        line -> assertThat(line)
                                .startsWith("n 1 [odbg: the format threw java.util.IllegalFormatConversionException"),
                        line -> assertThat(line)
                                .startsWith("n %q [odbg: the format threw java.util.UnknownFormatConversionException"),
                        line -> assertThat(line).contains("NullPointerException"));
    }

    @Test
    void aToStringThatLogsKeepsItsResult() {
        INIT.log("outer {}", printingAs(() -> {
            INIT.log("inner {}", 1);
            return "value";
        }));
        assertThat(stderr()).isEqualTo("app --> inner 1\napp --> outer value\n");
    }

    @Test
    void recursionIsCapped() {
        AtomicReference<Object> self = new AtomicReference<>();
        self.set(printingAs(() -> {
            INIT.log("{}", self.get());
            return "deeper";
        }));
        INIT.log("{}", self.get());
        assertThat(stderr().lines()).hasSizeBetween(3, 10).first().asString().contains("nested too deeply");
    }

    static final class StartsOutOfStack {
        private static final DebugChannel PARSER = Odbg.component("app").channel();

        public static void main(String[] arguments) {
            descend();
            PARSER.log("later {}", 1);
        }

        @SuppressWarnings("InfiniteRecursion")
        private static void descend() {
            try {
                descend();
            } catch (StackOverflowError e) {
                PARSER.log("too deep");
            }
        }
    }

    @Test
    void aFirstStatementWithNoStackLeftDoesNotBreakLaterOnes() throws Exception {
        assertThat(Launch.in(folder)
                        .env("ODBG_FILTER", "1")
                        .run(StartsOutOfStack.class)
                        .expect(0)
                        .stderr())
                .endsWith("app --> later 1\n");
    }

    @Test
    void aMessageOverAMebibyteIsCutWithAMark() throws IOException {
        String half = "x".repeat(MEBI / 2 + 1);
        List<Runnable> statements = List.of(
                () -> INIT.log(half + half),
                () -> INIT.log("{}{}", half, half),
                () -> INIT.logf("%2000000000s", "wide"),
                () -> INIT.log("{}", new byte[20 * MEBI]),
                () -> INIT.write(out -> out.add(half).ifLevel(2).add(half)));
        statements.forEach(Runnable::run);
        assertThat(stderr().lines().map(line -> line.substring("app --> ".length() + MEBI)))
                .hasSize(5)
                .containsOnly("[odbg: cut at 1 MiB]");
        Odbg.setFilter("0");
        assertThat(record("3", () -> statements.forEach(Runnable::run)))
                .extracting(event -> event.getString("message").substring(MEBI))
                .hasSize(5)
                .containsOnly("[odbg: cut at 1 MiB]");
    }

    @Test
    void logfUsesTheRootLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            INIT.logf("%.1f", 1.5);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(stderr()).isEqualTo("app --> 1.5\n");
    }

    @Test
    void logfIsStoredAsATemplateWithFormattedArguments() throws IOException {
        assertThat(record("1", () -> INIT.logf("%d%% of %s at 0x%04x", 7, List.of(1), 255)))
                .singleElement()
                .extracting(event -> Stream.of("message", "arg1", "arg2", "arg3")
                        .map(event::getString)
                        .toList())
                .isEqualTo(List.of("{}% of {} at 0x{}", "7", "[1]", "00ff"));
    }

    @Test
    void logfPrintsWhatTheJdksFormatterDoes() {
        List<String> pieces = List.of(
                "%s",
                "%s", "%d", "%x", "%5s", "%-4d", "%08.3f", "%S", "%,d", "%b", "%c", "%%", "%5%", "%1$s", "%<s", "%",
                "{", "}", "{}", "\\", "$1", " ", "text");
        Object[] values = {1, -2_000_000_000_000L, 0.5, 'c', "{}", null, true, new int[0], List.of(3), (byte) -1};
        Random random = new Random(1);
        int compared = 0;
        for (int i = 0; i < 20_000; i++) {
            String format = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining("", ">", "<"));
            Object[] arguments = random.ints(random.nextInt(7), 0, values.length)
                    .mapToObj(index -> values[index])
                    .toArray();
            INIT.logf(format, arguments);
            String printed = stderr();
            try {
                String expected =
                        new LinePrefix("app --> ", false).lines(String.format(Locale.ROOT, format, arguments));
                assertThat(printed).as(format).isEqualTo(expected);
                compared++;
            } catch (IllegalFormatException e) {
                assertThat(printed)
                        .as(format)
                        .contains("[odbg: the format threw " + e.getClass().getName());
            }
        }
        assertThat(compared).isGreaterThan(5_000);
    }

    @Test
    void toSendsTheTextElsewhereUnlessThatFails() throws IOException {
        StringBuilder out = new StringBuilder();
        INIT.at(2).to(out).log("a\nb");
        INIT.at(4).to(out).log("off");
        assertThat(out).hasToString("app --> a\napp --> b\n");
        assertThat(stderr()).isEmpty();
        Writer closed = Writer.nullWriter();
        closed.close();
        INIT.to(closed).log("kept");
        assertThat(stderr()).startsWith("odbg warning: ").endsWith("app --> kept\n");
    }

    @Test
    void aBadFilterIsRejectedAndTheOldOneStays() {
        assertThatThrownBy(() -> Odbg.setFilter("init:high"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("init:high");
        assertThat(INIT.at(3).isEnabled()).isTrue();
        assertThat(Odbg.isDebugEnabled()).isTrue();
    }

    @Test
    void threadsNeverTearEachOthersLines() {
        IntStream.range(0, 4_000).parallel().forEach(i -> INIT.log("{}\n{}", i, i));
        assertThat(stderr().replaceAll("(app --> \\d+\n)\\1", "")).isEmpty();
    }

    @Test
    void theApiHasEveryBuiltInType() {
        assertThat(Stream.of(DebugType.values()).map(DebugType::typeName))
                .containsExactlyElementsOf(Stream.of(StandardType.values())
                        .map(StandardType::typeName)
                        .toList());
    }
}
