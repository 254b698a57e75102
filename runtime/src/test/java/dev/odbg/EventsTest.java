package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.settings.EventNames;
import dev.odbg.offload.Offload;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.EventType;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import org.junit.jupiter.api.Test;

class EventsTest extends InProcess {
    @Test
    void aMessageIsAnEventOfItsTypeWithTheTemplateAndTheArgumentsAsTheyWere() throws IOException {
        StringBuilder changing = new StringBuilder("before");
        RecordedEvent event = record("3", () -> {
                    INIT.at(3).log("{} and {}", 12, changing);
                    changing.append(" and after");
                })
                .get(0);
        assertThat(event.getEventType().getName()).isEqualTo("odbg.Init");
        assertThat(Stream.of("level", "component", "message", "arg1", "arg2", "arg3", "form")
                        .map(event::<Object>getValue))
                .containsExactly(3, "app", "{} and {}", "12", "before", null, null);
        assertThat(stderr()).isEmpty();
    }

    @Test
    void moreThanFourArgumentsOrARenderedRecordingStoreTheFullText() throws IOException {
        assertThat(record("1", () -> INIT.log("{}{}{}{}{}", 1, 2, 3, 4, 5))
                        .get(0)
                        .getString("message"))
                .isEqualTo("12345");
        RecordedEvent event = record(
                        Map.of("odbg.Init#level", "1", "odbg.Filter#rendered", "true"),
                        () -> INIT.log("{}-{}-{}-{}", 1, 2.5, "c", 4L))
                .get(0);
        assertThat(event.getString("message")).isEqualTo("1-2.5-c-4");
        assertThat(event.getString("arg1")).isNull();
    }

    @Test
    void aTypeThatJfrCannotNameSharesAnEvent() throws IOException {
        List<String> types = List.of("Cache", "État", "a.b", "default", "init", "my-type", "class", "Span", "", "x#y");
        assertThat(record("1", () -> types.forEach(type -> APP.channel(type).log("x"))))
                .extracting(event ->
                        event.getEventType().getName() + (event.hasField("type") ? "=" + event.getString("type") : ""))
                .containsExactly(
                        "odbg.Cache",
                        "odbg.État",
                        "odbg.a.b",
                        "odbg.Default",
                        "odbg.Init",
                        "odbg.OtherType=my-type",
                        "odbg.OtherType=class",
                        "odbg.OtherType=Span",
                        "odbg.OtherType=",
                        "odbg.OtherType=x#y");
    }

    @Test
    void everyEventAndFieldHasALabelAndADescription() throws IOException {
        record(Map.of("odbg.Filter#spec", "1", "odbg.Filter#trace", "true"), () -> {
            APP.channel("Described").span("x").close();
            Odbg.scope("described").close();
            APP.channel("not described").log("x");
            APP.failure().log("x");
            Offload.of(APP).copyToDevice(0, 0, 0, 0, "x");
            Odbg.trace(Runnable.class, () -> {}).run();
        });
        List<EventType> types = FlightRecorder.getFlightRecorder().getEventTypes().stream()
                .filter(type -> type.getName().startsWith("odbg."))
                .toList();
        assertThat(types)
                .extracting(EventType::getName)
                .containsAll(EventNames.RESERVED)
                .contains("odbg.Described", "odbg.Error");
        assertThat(types).allSatisfy(type -> {
            assertThat(type.getCategoryNames()).startsWith("odbg");
            assertThat(List.of(type.getLabel(), type.getDescription())).noneMatch(String::isBlank);
            assertThat(type.getFields())
                    .filteredOn(field -> !Set.of("startTime", "duration").contains(field.getName()))
                    .allMatch(field -> field.getLabel() != null && field.getDescription() != null);
        });
    }

    @Test
    void onlyErrorsHaveAStackTraceUnlessARecordingAsks() throws IOException {
        Runnable work = () -> {
            INIT.log("x");
            APP.channel(DebugType.ERROR).log("x");
        };
        assertThat(record("1", work))
                .extracting(event -> event.getStackTrace() != null)
                .containsExactly(false, true);
        assertThat(record(Map.of("odbg.Filter#spec", "1", "odbg.Init#stackTrace", "true"), work))
                .allMatch(event -> event.getStackTrace() != null);
    }

    @Test
    void aCallbackRunsOnceAndEachDestinationResolvesTheGates() throws IOException {
        Odbg.setFilter("init:1");
        List<Integer> levels = new ArrayList<>();
        List<RecordedEvent> events = record(
                "init:3",
                () -> INIT.write(out -> {
                    levels.add(out.level());
                    out.add("a")
                            .onlyLevel(1)
                            .add("1")
                            .ifLevel(3)
                            .add("3")
                            .ifLevel(4)
                            .add("secret");
                }));
        assertThat(levels).containsExactly(3);
        assertThat(stderr()).isEqualTo("app --> a1\n");
        assertThat(events.get(0).getString("message")).isEqualTo("a3");
        assertThat(events.get(0).toString()).doesNotContain("secret");
    }

    @Test
    void everyChunkDescribesItself() throws IOException {
        Odbg.component("described", "ITS PREFIX");
        try (Recording first = new Recording(Map.of("odbg.Init#level", "2"))) {
            first.start();
            Path later = Recorded.record(folder.resolve("later.jfr"), Map.of(), () -> INIT.log("x"));
            assertThat(Recorded.events(later, "odbg.Filter"))
                    .isNotEmpty()
                    .allMatch(event -> event.getString("spec").equals("Init:2")
                            && event.getInt("formatVersion") == 1
                            && event.getString("jvm")
                                    .startsWith(ProcessHandle.current().pid() + "@"));
            assertThat(Recorded.events(later, "odbg.Component"))
                    .anyMatch(event -> event.getString("prefix").equals("ITS PREFIX"));
        }
    }
}
