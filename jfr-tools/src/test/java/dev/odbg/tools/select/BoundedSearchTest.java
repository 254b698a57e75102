package dev.odbg.tools.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odbg.tools.terminal.Failure;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundedSearchTest {
    private static final String LONG = "ab".repeat(100_000);

    private static boolean finds(String pattern, String text) {
        return new BoundedSearch(BoundedSearch.compile(pattern)).finds(text, text.length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"timeout", ".*timeout.*", "(?i).*?TIMEOUT.*", "^.*timeout.*$", ".*(x|y).*|.*timeout.*"})
    void aWordInALongMessageGetsItsAnswer(String pattern) {
        assertThat(finds(pattern, LONG)).isFalse();
        assertThat(finds(pattern, LONG + "timeout" + LONG)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"(.*a){20}x, takes too long", "\\w+timeout, takes too long", "(a|b)*x, needs too much stack"})
    void aSearchWithoutEndIsRefusedByName(String pattern, String fault) {
        assertThatThrownBy(() -> finds(pattern, LONG))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("'" + pattern + "' " + fault);
    }

    @Test
    void answersAreThoseOfJavasOwnSearch() {
        List<String> pieces = List.of(
                ".*", ".*", "|", "|", "a", "b", "?", "+", "(", ")", "[", "]", "\\", "^", "$", "{2}", "(?i)", "(?x)",
                " ", "\\Q", "\\E", "\\1", "(?<=a)", "#");
        List<String> texts = List.of("", "a", "b", "Ab", "aab", "ba\nab", "|", ".*", "a|.*b", "* ");
        Random random = new Random(1);
        int compared = 0;
        while (compared < 20_000) {
            String pattern = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Pattern whole;
            try {
                whole = BoundedSearch.compile(pattern);
            } catch (PatternSyntaxException e) {
                continue;
            }
            compared++;
            BoundedSearch search = new BoundedSearch(whole);
            assertThat(texts)
                    .as(pattern)
                    .allMatch(text -> search.finds(text, text.length())
                            == whole.matcher(text).find());
        }
    }
}
