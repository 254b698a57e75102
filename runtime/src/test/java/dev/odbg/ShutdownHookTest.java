package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class ShutdownHookTest {
    @TempDir
    Path folder;

    static final class Stops {
        private static final DebugChannel APP = Odbg.component("app").channel();

        public static void main(String[] arguments) {
            Thread neverEnds = new Thread(new Semaphore(0)::acquireUninterruptibly);
            Thread silent = new Thread(() -> {
                long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(3);
                Await.until("the hook's work", () -> System.nanoTime() - end > 0);
                APP.log("the hook ends");
            });
            silent.setDaemon(Boolean.parseBoolean(arguments[0]));
            Runtime.getRuntime().addShutdownHook(silent);
            Runtime.getRuntime().addShutdownHook(new Thread(neverEnds::start));
            if (Boolean.parseBoolean(arguments[1])) {
                System.exit(0);
            }
        }
    }

    /** Waiting for the other thread would take two minutes, which is past the deadline. */
    @ParameterizedTest
    @CsvSource({"true, false", "false, true"})
    void theExitWaitsForASilentHookButNotForAThreadThatAHookStarts(String daemon, String callsExit) throws Exception {
        try (Child child = Launch.in(folder)
                .env("ODBG_FILTER", "1")
                .env("ODBG_OUTPUT", "a.jfr")
                .start(Stops.class, daemon, callsExit)) {
            Await.until("the exit", () -> !child.isAlive());
        }
        assertThat(Recorded.texts(folder.resolve("a.jfr"))).containsExactly("the hook ends");
    }
}
