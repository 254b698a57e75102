package dev.odbg.tools.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NestingTest {
    private final Nesting nesting = new Nesting();

    private boolean add(long thread, long start, long end) {
        return nesting.add(new Nesting.Slice(1, thread, start, end));
    }

    @Test
    void slicesThatStayNeverCrossInWhateverOrderTheyCome() {
        Random random = new Random(1);
        List<long[]> stayed = new ArrayList<>();
        for (int i = 0; i < 2_000; i++) {
            long start = random.nextInt(20_000);
            long end = start + random.nextInt(40);
            if (add(1, start, end)) {
                assertThat(stayed)
                        .noneMatch(other -> (other[0] < start && start < other[1] && other[1] < end)
                                || (start < other[0] && other[0] < end && end < other[1]));
                stayed.add(new long[] {start, end});
            }
        }
        assertThat(stayed).hasSizeBetween(200, 1_900);
    }

    @Test
    void aSliceStaysUnlessItReachesBackToWhatWasForgotten() {
        assertThat(IntStream.range(0, 300_000).allMatch(i -> add(i % 3, 10L * i, 10L * i + 5)))
                .isTrue();
        assertThat(add(0, 2, 4_000_000)).isFalse();
        assertThat(add(0, 2_000_007, 4_000_000)).isTrue();
    }
}
