package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class StartRaceTest {
    @TempDir
    Path folder;

    @RepeatedTest(20)
    void firstUseRacingAStartingRecordingNeitherDeadlocksNorMissesIt(RepetitionInfo repetition) throws Exception {
        int round = repetition.getCurrentRepetition();
        Launch.in(folder)
                .env("ODBG_OUTPUT", round % 5 == 0 ? "own.jfr" : "jfr")
                .run(Race.class, "" + round)
                .expect(0);
        assertThat(Recorded.texts(folder.resolve("race.jfr"))).containsOnlyOnce("after 0", "after 1", "after 2");
    }

    static final class Race {
        public static void main(String[] arguments) throws Exception {
            Random random = new Random(Integer.parseInt(arguments[0]) * 7919L);
            CountDownLatch started = new CountDownLatch(1);
            ExecutorService pool = Executors.newCachedThreadPool();
            List<Future<?>> users = new ArrayList<>();
            // Spreads first use over the whole of JFR's start.
            int first = random.nextInt(400);
            for (int i = 0; i < 3; i++) {
                int id = i;
                long delay = first + (long) random.nextInt(60) * i;
                users.add(pool.submit(() -> {
                    LockSupport.parkNanos(delay * 1_000_000);
                    DebugChannel channel = Odbg.component("race").channel("Type" + id);
                    channel.at(2).log("during");
                    started.await();
                    channel.at(2).log("after " + id);
                    return null;
                }));
            }
            Recording recording = new Recording(Map.of("odbg.Filter#spec", "2"));
            recording.start();
            started.countDown();
            for (int i = 0; i < 3; i++) {
                recording.enable("odbg.Type" + i).with("level", "3");
                recording.copy(true).close();
            }
            for (Future<?> user : users) {
                user.get();
            }
            recording.dump(Path.of("race.jfr"));
            pool.shutdown();
        }
    }
}
