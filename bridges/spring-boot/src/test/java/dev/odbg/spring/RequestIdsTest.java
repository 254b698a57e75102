package dev.odbg.spring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequestIdsTest {
    private static final String TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";

    @ParameterizedTest
    @ValueSource(strings = {"00-" + TRACE + "-00f067aa0ba902b7-00", "01-" + TRACE + "-00f067aa0ba902b7-01-more"})
    void aValidTraceparentNamesTheRequest(String header) {
        assertThat(RequestIds.fromHeader(header)).isEqualTo(TRACE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "ff-" + TRACE + "-00f067aa0ba902b7-01",
                "00-" + TRACE + "-0000000000000000-01",
                "00-" + TRACE + "-00f067aa0ba902b7-01-more",
                "00-00000000000000000000000000000000-00f067aa0ba902b7-01"
            })
    void anyOtherGivesANewId(String header) {
        assertThat(RequestIds.fromHeader(header)).matches("[0-9a-f]{32}").isNotEqualTo(RequestIds.fromHeader(header));
    }
}
