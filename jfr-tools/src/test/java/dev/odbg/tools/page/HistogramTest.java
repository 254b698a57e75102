package dev.odbg.tools.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HistogramTest {
    private static final long START = 1_800_000_000_000_000L;
    private static final int MESSAGES = 100_000;

    @Test
    void partsOfDifferentWidthsAddUpToWhatOneWouldHaveCounted() {
        Histogram whole = new Histogram();
        Histogram brief = new Histogram();
        Histogram lengthy = new Histogram();
        for (long i = 0; i < MESSAGES; i++) {
            for (Histogram each : List.of(whole, i < 100 ? brief : lengthy)) {
                each.add(START + i * 1_000, i % 10 == 0, i % 1_000 == 1);
            }
        }
        brief.addAll(lengthy);

        assertThat(brief.json()).isEqualTo(whole.json()).containsEntry("width", 10_000L);
        List<?> buckets = (List<?>) brief.json().get("buckets");
        assertThat(buckets).hasSize(MESSAGES / 10);
        assertThat(buckets.get(0)).isEqualTo(List.of(START / 10_000, 10L, 1L, 1L));
        assertThat(brief.startOfNewest(25)).isEqualTo(START + (MESSAGES - 30) * 1_000L);
        assertThat(brief.startOfNewest(MESSAGES)).isEqualTo(START);
    }
}
