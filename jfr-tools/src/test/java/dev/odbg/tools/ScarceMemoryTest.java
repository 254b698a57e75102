package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saving works with chunks that are larger than the direct memory, and than what is free of the heap. */
class ScarceMemoryTest extends WithOwnRecording {
    private static final int MESSAGES = 120_000;

    /** Writes more than one full chunk, and ends as its arguments say. */
    public static final class Writer {
        private static final List<ByteBuffer> HELD = new ArrayList<>();

        public static void main(String[] arguments) throws Exception {
            List<String> words = List.of(arguments);
            if (words.contains("exhaust-first")) {
                useUpDirectMemory();
                Odbg.component("app").channel().log("alive");
                return;
            }
            DebugChannel channel = Odbg.component("app").channel();
            channel.log("first");
            if (words.contains("exhaust")) {
                useUpDirectMemory();
            }
            String padding = "x".repeat(100);
            for (int i = 0; i < MESSAGES; i++) {
                channel.log("{}", i + padding);
            }
            channel.log("last");
            if (words.contains("fatal")) {
                Odbg.component("app").fatal(3).log("the end");
            }
            System.in.readAllBytes();
        }

        private static void useUpDirectMemory() {
            long used = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                    .filter(pool -> pool.getName().equals("direct"))
                    .mapToLong(BufferPoolMXBean::getTotalCapacity)
                    .sum();
            HELD.add(ByteBuffer.allocateDirect((2 << 20) - (int) used));
        }
    }

    @ParameterizedTest
    @CsvSource({"10m, exit, 0", "2m, exhaust, 0", "2m, exhaust fatal, 134"})
    void theFileIsSavedAtTheEnd(String direct, String arguments, int status) throws Exception {
        Child.Result result = scarce(direct).run(Writer.class, arguments.split(" "));
        assertThat(result.expect(status).warnings()).isEmpty();
        assertThat(filesInOut()).containsExactly("app.jfr");
        assertComplete(out("app.jfr"));
    }

    /** Whether JFR itself can start then depends on the JDK and the system. */
    @Test
    void aProgramThatHasNoDirectMemoryLeftWhenOdbgStartsKeepsItsMessages() throws Exception {
        Child.Result result = scarce("2m").run(Writer.class, "exhaust-first").expect(0);
        assertThat(result.warnings().isEmpty() ? Cli.print(out("app.jfr")) : result.stderrWithoutWarnings())
                .isEqualTo("app --> alive\n");
    }

    @Test
    void fatalSavesARecordingThatHasNoFile() throws Exception {
        try (Child child = scarce("2m")
                .env("ODBG_OUTPUT", "jfr")
                .options("-XX:StartFlightRecording")
                .start(Writer.class, "exhaust", "fatal")) {
            child.finish().expect(134);
            assertComplete(folder.resolve("odbg-fatal-" + child.pid() + ".jfr"));
        }
    }

    @Test
    void aCrashedRunIsSavedByDumpAndByTheNextStart() throws Exception {
        try (Child child = scarce("2m").start(Writer.class)) {
            Await.until(
                    "a flush",
                    () -> !child.isAlive()
                            || Cli.run("print", out("app.jfr"), "--grep", "last")
                                    .stdout()
                                    .contains("last"));
        }
        scarce("2m").run(Main.class, "dump", "out/app.jfr", "-o", "copy.jfr").expect(0);
        assertComplete(folder.resolve("copy.jfr"));
        assertThat(scarce("2m").run(CrashTest.TwoCopies.class).expect(0).stderr())
                .isEmpty();
        assertComplete(out("app.1.jfr"));
    }

    private Launch scarce(String directMemory) throws IOException {
        return Service.recording(folder).options("-XX:MaxDirectMemorySize=" + directMemory, "-Xmx16m");
    }

    private static void assertComplete(Path file) throws IOException {
        assertThat(Files.size(file)).isGreaterThan(12 << 20);
        assertThat(Cli.print(file)
                        .lines()
                        .filter(line -> !line.contains("the end"))
                        .count())
                .isEqualTo(MESSAGES + 2);
    }
}
