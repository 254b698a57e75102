package dev.odbg.tools.analysis.offload;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MappedHistoryTest {
    @Test
    void aLongHistoryStaysSmallAndKeepsItsSpikeItsDipAndItsEnd() {
        MappedHistory history = new MappedHistory();
        for (long step = 0; step < 100_000; step++) {
            history.add(
                    new OffloadFindings.Point(step, step, step == 123 ? 9_999 : step == 77_777 ? 0 : 500 + step % 7));
        }
        assertThat(history.points())
                .hasSizeBetween(1_000, 2_001)
                .extracting(OffloadFindings.Point::step)
                .isSorted()
                .contains(123L, 77_777L)
                .endsWith(99_999L);
    }
}
