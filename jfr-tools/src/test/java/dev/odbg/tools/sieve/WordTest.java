package dev.odbg.tools.sieve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordTest {
    private static final List<String> LETTERS =
            List.of("a", "b", "K", "k", "\u212a", "ſ", "s", "İ", "i", "😀", " ", ".");
    private static final List<String> SYNTAX =
            List.of("*", "+", "?", "|", "^", "$", "\\", "\\b", "\\.", "\\Q", "(", ")", "[", "]", "{0}", "}", "\\x61");

    @Test
    void whateverAPatternMatchesHasItsWord() {
        Random random = new Random(1);
        int matches = 0;
        for (int i = 0; i < 20_000; i++) {
            String regex = (random.nextBoolean() ? "(?i)" : "")
                    + some(random, LETTERS, 3)
                    + some(random, SYNTAX, 3)
                    + some(random, LETTERS, 3);
            Pattern pattern;
            try {
                pattern = Pattern.compile(regex, Pattern.UNICODE_CASE);
            } catch (PatternSyntaxException e) {
                continue;
            }
            Word word = Word.requiredBy(pattern);
            for (int j = 0; word != null && j < 10; j++) {
                String text = some(random, LETTERS, 12);
                if (pattern.matcher(text).find()) {
                    matches++;
                    assertThat(word.mayBeIn(text)).as("%s in %s", regex, text).isTrue();
                }
            }
        }
        assertThat(matches).isGreaterThan(1_000);
    }

    @Test
    void theLongestPlainTextOfAPatternIsItsWord() {
        Word word = requireNonNull(Word.requiredBy(Pattern.compile("^a.*timed out\\.s?\\d+$")));
        assertThat(word.mayBeIn("it timed out.")).isTrue();
        assertThat(word.mayBeIn("it timed out")).isFalse();
        assertThat(word.mayBeIn("it Timed out.")).isFalse();
    }

    @Test
    void stringsAreReadInEachOfJfrsEncodings() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[] {3, 3});
        out.writeBytes("aé".getBytes(UTF_8));
        out.writeBytes(new byte[] {5, 2});
        out.writeBytes("aé".getBytes(ISO_8859_1));
        out.writeBytes(new byte[] {4, 2, 'a', (byte) 0xe9, 1, 2, 7});
        int end = out.size();
        out.writeBytes(new byte[Long.BYTES]);
        RawEvent event = new RawEvent(out.toByteArray(), key -> key == 7 ? "aé" : null);
        assertThat(event.split(new boolean[] {true, true, true, true}, 0, end)).isTrue();
        for (int field = 0; field < 4; field++) {
            assertThat(event.text(field)).isEqualTo("aé");
            assertThat(event.asciiStart(field)).isNegative();
        }
    }

    private static String some(Random random, List<String> atoms, int bound) {
        return Stream.generate(() -> atoms.get(random.nextInt(atoms.size())))
                .limit(random.nextInt(bound))
                .collect(Collectors.joining());
    }
}
