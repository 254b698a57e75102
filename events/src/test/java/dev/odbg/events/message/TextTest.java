package dev.odbg.events.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.slf4j.helpers.MessageFormatter;

class TextTest {
    @Test
    void templatesReadAsSlf4jReadsThem() {
        Random random = new Random(7);
        List<String> atoms = List.of("{}", "{}", "{", "}", "\\", "\\", "a", " ", "é");
        for (int round = 0; round < 30_000; round++) {
            String template = random.ints(random.nextInt(12), 0, atoms.size())
                    .mapToObj(atoms::get)
                    .collect(Collectors.joining());
            List<String> arguments = IntStream.range(0, random.nextInt(7))
                    .mapToObj(i -> i % 3 == 2 ? "\\{}" : "<" + i + ">")
                    .toList();
            assertThat(Template.render(template, arguments, arguments.size()))
                    .as("%s with %s", template, arguments)
                    .isEqualTo(MessageFormatter.basicArrayFormat(template, arguments.toArray()));
        }
    }

    @Test
    void aCutNeverSplitsASurrogatePair() {
        String text = "a" + "😀".repeat(BoundedText.LIMIT);
        assertThat(BoundedText.cut(text))
                .endsWith("😀" + BoundedText.CUT_MARK)
                .hasSize(BoundedText.LIMIT - 1 + BoundedText.CUT_MARK.length());
    }

    @Test
    void theFormFieldKeepsAnyText() {
        GatedText gates =
                new GatedText(List.of(new GatedText.Part(false, 0, "a;b=c:%3B%"), new GatedText.Part(true, 3, "\n;;")));
        FormField field = new FormField(
                Form.info(-1, -7),
                true,
                "x;y=%25",
                true,
                gates,
                Context.of(Map.of("a=b;%3D", "c=d;"), Map.of("", "")),
                new Spelling("a;", ""),
                12,
                new Held(1_798_000_000_123_456_789L, 7, "a thread; 100%"));
        assertThat(FormField.decode(field.encode())).isEqualTo(field);
        assertThat(FormField.PLAIN.encode()).isNull();
        assertThat(FormField.decode("warning;future=1").form()).isEqualTo(Form.of(Form.Kind.WARNING));
    }

    @Test
    void durationsTakeTheLargestUnit() {
        assertThat(LongStream.of(999, 1_005, 12_345_678, 61_000_000_000L).mapToObj(Notation::duration))
                .containsExactly("999 ns", "1.005 us", "12.345 ms", "61.000 s");
    }

    @Test
    void timestampsHaveSixDigitsOfFraction() {
        Timestamps times = new Timestamps(ZoneOffset.ofHours(1));
        assertThat(LongStream.of(0, 7_999, 1_123_456_000).mapToObj(times::format))
                .containsExactly(
                        "1970-01-01T01:00:00.000000+01:00",
                        "1970-01-01T01:00:00.000007+01:00",
                        "1970-01-01T01:00:01.123456+01:00");
    }
}
