package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.Statement;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveEqualsExportTest {
    private static final List<String> ATOMS =
            List.of("{}", "{}", "\\", "\n", "\r", "a", " ", "é", "😀", "\0", ";", "%", "x".repeat(150));
    private static final List<String> FILTERS =
            List.of("1", "init:2,cuda:4", "5,-cache:3", "error:2,kernel,my-type:3", "0");

    @TempDir
    Path folder;

    @AfterEach
    void switchEverythingOff() {
        Odbg.setFilter("0");
        Odbg.setInfoFlags(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void randomStatementsUnderChangingFiltersExportAsTheyPrinted(int seed) throws IOException {
        Random random = new Random(seed);
        AtomicReference<String> live = new AtomicReference<>();
        Path file = Recorded.record(
                folder.resolve("a.jfr"),
                Map.of("odbg.Filter#rendered", "" + (seed % 3 == 0)),
                () -> live.set(Cli.stderrOf(() -> {
                    for (int i = 0; i < 1_500; i++) {
                        if (i % 100 == 0) {
                            Odbg.setFilter(pick(random, FILTERS));
                            Odbg.setInfoFlags(random.nextInt(128));
                        }
                        write(random, statement(random));
                    }
                })));
        assertThat(live.get()).hasSizeGreaterThan(10_000);
        assertThat(Cli.print(file)).isEqualTo(live.get());
    }

    private static Statement statement(Random random) {
        DebugComponent component = pick(
                random,
                List.of(
                        Odbg.component("omptarget"),
                        Odbg.component("CUDA", "TARGET CUDA RTL"),
                        Odbg.component("CUDA", "second; prefix")));
        Offload.of(component)
                .copyToDevice(
                        random.nextInt(20), random.nextLong(), random.nextLong(), random.nextLong(), text(random));
        return switch (random.nextInt(8)) {
            case 0 -> component.info(1 << random.nextInt(8), random.nextInt(20) - 1);
            case 1 ->
                pick(
                        random,
                        List.of(component.report(), component.warning(), component.message(), component.failure()));
            default ->
                component
                        .channel(pick(random, List.of("Init", "Kernel", "Cache", "my-type", "default")))
                        .at(random.nextInt(4));
        };
    }

    private static void write(Random random, Statement statement) {
        Object[] values = Stream.generate(() -> pick(
                        random,
                        Arrays.asList(
                                text(random),
                                random.nextLong(),
                                random.nextDouble(),
                                null,
                                new IOException(text(random)))))
                .limit(random.nextInt(7))
                .toArray();
        switch (random.nextInt(5)) {
            case 0 -> statement.log(text(random));
            case 1 -> statement.logf(text(random), values);
            case 2 -> statement.span(text(random), values).close();
            case 3 ->
                statement.write(out -> Stream.of(values)
                        .forEach(value -> (random.nextBoolean()
                                        ? out.ifLevel(random.nextInt(5))
                                        : out.onlyLevel(random.nextInt(5)))
                                .add(value)));
            default -> statement.log(text(random), values);
        }
    }

    private static String text(Random random) {
        return Stream.generate(() -> pick(random, ATOMS))
                .limit(random.nextInt(8))
                .collect(Collectors.joining());
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
