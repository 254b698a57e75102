package dev.odbg.tools.analysis.request;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class BurstsTest {
    @Test
    void inAnyOrderNoSilenceIsInventedAndTheLongOneIsKept() {
        Random random = new Random(15);
        for (int round = 0; round < 200; round++) {
            int count = 2 + random.nextInt(2_000);
            int silentAfter = random.nextInt(count - 1);
            List<Long> times = new ArrayList<>(List.of(0L));
            for (int i = 1; i < count; i++) {
                times.add(times.get(i - 1) + (i - 1 == silentAfter ? 1_000_000 : random.nextInt(100)));
            }
            NavigableSet<Long> sorted = new TreeSet<>(times);
            long lastBefore = times.get(silentAfter);
            Collections.shuffle(times, random);
            Bursts<Long> bursts = new Bursts<>(time -> time);
            times.forEach(bursts::add);

            List<Bursts.Burst<Long>> found = bursts.inOrder();
            assertThat(found).hasSizeLessThanOrEqualTo(32).anyMatch(burst -> burst.last() == lastBefore);
            for (int i = 1; i < found.size(); i++) {
                assertThat(found.get(i).first())
                        .isEqualTo(sorted.higher(found.get(i - 1).last()));
            }
        }
    }
}
