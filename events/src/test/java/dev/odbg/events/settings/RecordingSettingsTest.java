package dev.odbg.events.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecordingSettingsTest {
    private static final List<String> NAMES =
            List.of("all", "init", "Mapping", "KERNEL", "default", "cache", "org", "org.example");
    private static final List<String> COMPONENTS = List.of("omptarget", "org.example.Pool", "Kernel", "init");
    private static final List<String> TYPES = List.of("Init", "Mapping", "Kernel", "default", "Cache", "Sync");

    @Test
    void aFilterComesBackFromItsSettingsSelectingTheSameMessagesAtTheSameRealLevels() {
        Random random = new Random(20270102);
        for (int round = 0; round < 3_000; round++) {
            Filter filter = Filter.parse(randomFilter(random));
            Request request =
                    new Request(Selection.of(filter, random.nextInt(), random.nextBoolean()), random.nextBoolean());
            List<String> problems = new ArrayList<>();
            Request back = RecordingSettings.read(new HashMap<>(RecordingSettings.of(request)), problems);
            assertThat(problems).isEmpty();
            assertThat(realLevels(back.selection())).as("%s", filter).isEqualTo(realLevels(request.selection()));
            assertThat(List.of(back.selection().infoMask(), back.selection().trace(), back.rendered()))
                    .isEqualTo(List.of(
                            request.selection().infoMask(), request.selection().trace(), request.rendered()));
        }
    }

    @Test
    void builtInTypesBecomeLevelSettingsAndAnythingElseTheSpec() {
        assertThat(settings("init:3,mapping:2"))
                .containsEntry("odbg.Init#level", "3")
                .containsEntry("odbg.Mapping#level", "2")
                .containsEntry("odbg.Filter#spec", "0");
        assertThat(settings("init:3,-cuda"))
                .containsEntry("odbg.Init#level", "off")
                .containsEntry("odbg.Filter#spec", "init:3,-cuda");
    }

    @Test
    void aRemovalInTheSpecAlsoAppliesToLevelSettings() {
        Selection read = RecordingSettings.read(
                        Map.of("odbg.Init#level", " 3 ", "odbg.Filter#spec", "-cuda"), new ArrayList<>())
                .selection();
        assertThat(List.of(read.threshold("omptarget", "Init"), read.threshold("CUDA", "Init")))
                .containsExactly(3, Filter.NONE);
    }

    @Test
    void aBadSettingIsNamed() {
        List<String> problems = new ArrayList<>();
        RecordingSettings.read(Map.of("odbg.Init#level", "high"), problems);
        assertThat(problems).singleElement().asString().contains("odbg.Init#level", "high");
    }

    @Test
    void readsAmountsAsPeopleTypeThem() {
        assertThat(Stream.of("100m", "100 MB", "100MiB", " 102400 k").map(Amounts::bytes))
                .containsOnly(100L << 20);
        assertThat(Stream.of("90s", "1.5 min", "1.5M").map(Amounts::duration)).containsOnly(Duration.ofSeconds(90));
        assertThatThrownBy(() -> Amounts.duration("5")).hasMessageContaining("such as 5m");
    }

    private static Map<String, String> settings(String filter) {
        return RecordingSettings.of(new Request(Selection.of(Filter.parse(filter), 0, false), false));
    }

    private static String randomFilter(Random random) {
        boolean typesOnly = random.nextBoolean();
        StringJoiner filter = new StringJoiner(random.nextBoolean() ? "," : " ; ");
        for (int i = random.nextInt(4); i >= 0; i--) {
            String name = NAMES.get(typesOnly ? 1 + random.nextInt(4) : random.nextInt(NAMES.size()));
            filter.add((!typesOnly && random.nextInt(4) == 0 ? "-" : "")
                    + name
                    + (random.nextInt(4) == 0 ? "" : ":" + (random.nextInt(7) - 1)));
        }
        return filter.toString();
    }

    private static List<Integer> realLevels(Selection selection) {
        List<Integer> levels = new ArrayList<>();
        for (String component : COMPONENTS) {
            for (String type : TYPES) {
                IntStream.of(0, 1, 2, 3, 4, 5, 6, Integer.MAX_VALUE)
                        .forEach(level -> levels.add(selection.realLevel(component, type, level)));
            }
        }
        return levels;
    }
}
