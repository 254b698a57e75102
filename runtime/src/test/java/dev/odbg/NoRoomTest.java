package dev.odbg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class NoRoomTest {
    private static final String LOSS = "odbg warning: \\d+ messages? ha(s|ve) been lost, the last to java.lang.";

    @TempDir
    Path folder;

    static final class Exhausted {
        private static final DebugComponent APP = Odbg.component("app");
        private static final String TEXT = "cannot serve {}";

        /** Another thread may let go of a little heap at any time, and this must still not fit. */
        private static final String REQUEST = "x".repeat(900_000);

        private static Object[] hoard;

        public static void main(String[] arguments) {
            if (arguments[0].equals("StackOverflowError")) {
                descend();
            } else {
                fillHeapAndLog();
            }
            if (arguments[1].equals("goes on")) {
                APP.failure().log("later {}", 1, new IllegalStateException());
                Runtime.getRuntime().halt(0);
            }
        }

        @SuppressWarnings("InfiniteRecursion")
        private static void descend() {
            try {
                descend();
            } catch (StackOverflowError e) {
                APP.failure().log(TEXT, e);
            }
        }

        private static void fillHeapAndLog() {
            // Linking a call takes heap too, and this makes no message.
            log(APP.channel().at(99), null);
            String text = TEXT;
            for (int size = 1 << 16; size > 0; ) {
                try {
                    Object[] more = new Object[size];
                    more[0] = hoard;
                    hoard = more;
                } catch (OutOfMemoryError e) {
                    size /= 2;
                }
            }
            log(APP.failure(), text);
            hoard = null;
        }

        private static void log(Statement statement, String text) {
            statement.log(text, REQUEST);
        }
    }

    @ParameterizedTest
    @CsvSource({"StackOverflowError, 0", "StackOverflowError, 1", "OutOfMemoryError, 0", "OutOfMemoryError, 1"})
    void theNextStatementWorksAndNamesTheLoss(String error, String filter) throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_FILTER", filter)
                .options("-Xmx32m")
                .run(Exhausted.class, error, "goes on")
                .expect(0);
        assertThat(result.stderr()).contains("app error: later 1\n").containsPattern(LOSS + error);
    }

    @ParameterizedTest
    @ValueSource(strings = {"StackOverflowError", "OutOfMemoryError"})
    void aProgramThatWritesNothingMoreStillHasTheLossOnStderrAndInItsFile(String error) throws Exception {
        Child.Result result = Launch.in(folder)
                .env("ODBG_OUTPUT", "a.jfr")
                .options("-Xmx32m")
                .run(Exhausted.class, error, "ends")
                .expect(0);
        assertThat(result.stderr()).containsPattern(LOSS + error);
        assertThat(Recorded.texts(folder.resolve("a.jfr")))
                .anyMatch(text -> text.contains("lost, the last to java.lang." + error));
    }
}
