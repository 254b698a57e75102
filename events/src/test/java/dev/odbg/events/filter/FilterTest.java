package dev.odbg.events.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.odbg.events.message.InfoMask;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "init:3,mapping:2 | 3",
                "INIT = 2 ; x | 2",
                "2 | 2",
                "omptarget:1,init:4 | 4",
                "5,-init:3 | 2",
                "- init,5 | -1",
                "0 | -1",
                "init:0 | 0",
                "-1 | 2147483647",
                "init:99999999999 | 2147483647",
                "mapping | -1"
            })
    void givesTheThresholdOfAComponentAndType(String filter, int threshold) {
        assertThat(Filter.parse(filter).threshold("omptarget", "Init")).isEqualTo(threshold);
    }

    @Test
    void theFirstEntryThatSelectsGivesTheRealLevel() {
        Filter filter = Filter.parse("init:1,omptarget:3");
        assertThat(IntStream.rangeClosed(1, 4).map(level -> filter.realLevel("omptarget", "Init", level)))
                .containsExactly(1, 3, 3, Filter.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"init:x", "in*", ":3", "-", "init mapping", "2x", "a<b", "init:3:2"})
    void rejectsABadEntryByName(String entry) {
        assertThatThrownBy(() -> Filter.parse("kernel," + entry)).hasMessageContaining("'" + entry + "'");
    }

    @Test
    void filtersWithTheSameEntriesAreEqualAndCountOnceInAUnion() {
        Filter filter = Filter.parse("init:3,-mapping:2");
        Filter retyped = Filter.parse(" init = 3 ; -mapping:2");
        Filter other = Filter.parse("init:3,mapping:2");
        assertThat(filter).isEqualTo(retyped).hasSameHashCodeAs(retyped).isNotEqualTo(other);
        Selection union = Selection.of(filter, 0, false).union(new Selection(List.of(other, retyped), 0, false));
        assertThat(union.filters()).containsExactly(filter, other);
    }

    @Test
    void takesNamesInAnyScript() {
        assertThat(Filter.parse("स्मृति:2,缓存,_a.b$c-d").entries()).hasSize(3);
    }

    @Test
    void readsMasksAsPeopleTypeThem() {
        assertThat(Stream.of("ALL", "-1", "4294967295", "0XFFFFFFFF").map(InfoMask::parse))
                .containsOnly(-1);
        assertThatThrownBy(() -> InfoMask.parse("4294967296")).hasMessageContaining("32 bits");
    }
}
