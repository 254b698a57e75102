package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;

/** Which of the runs before are kept, and under which names. */
class EarlierRunsTest extends WithOwnRecording {
    private static final long ALLOWED_FOR_1M = 5 << 20;

    /** Takes its name, how many kilobytes to write before that, and how to end. */
    public static final class Run {
        public static void main(String[] arguments) {
            DebugChannel channel = Odbg.component("app").channel();
            for (int i = 0; i < 10 * Integer.parseInt(arguments[1]); i++) {
                channel.log("{}", i + "x".repeat(80));
            }
            channel.log("name {}", arguments[0]);
            if (arguments[2].equals("fatal")) {
                Odbg.component("app").fatal(1).log("the end");
            } else if (arguments[2].equals("halt")) {
                // Sooner than JFR's next flush.
                FlightRecorder.getFlightRecorder().takeSnapshot().close();
                Runtime.getRuntime().halt(3);
            }
        }
    }

    @Test
    void smallRunsAreAllKeptWithTheLastSavedFirst() throws Exception {
        for (int run = 0; run < 7; run++) {
            run(Service.recording(folder), "crash" + run, 0, "halt");
        }
        Cli.run("dump", out("app.jfr")).expect(0);
        run(Service.recording(folder), "clean", 0, "exit");
        assertThat(numbered(out("app")))
                .containsExactly("clean", "crash6", "crash5", "crash4", "crash3", "crash2", "crash1", "crash0");
        assertThat(filesInOut()).hasSize(8);
    }

    @Test
    void whenTheBytesRunOutRepeatsGiveWayToTheFirstCrashAndTheNewest() throws Exception {
        run(small(), "clean", 0, "exit");
        for (int run = 0; run < 10; run++) {
            run(small(), "crash" + run, 600, run % 3 == 1 ? "fatal" : "halt");
        }
        run(small(), "last", 0, "exit");
        assertThat(numbered(out("app")))
                .startsWith("last", "crash9", "crash8")
                .endsWith("crash0", "clean")
                .doesNotContain("crash1");
        assertThat(diskUse(out("")) - Files.size(out("app.jfr"))).isBetween(ALLOWED_FOR_1M * 3 / 4, ALLOWED_FOR_1M);
    }

    @Test
    void withTheProcessIdInThePathCrashedRunsAreBoundedInTheSameWay() throws Exception {
        for (int run = 0; run < 10; run++) {
            run(small().env("ODBG_OUTPUT", "out/app-%p.jfr"), "crash" + run, run < 3 ? 0 : 700, "halt");
        }
        try (Child live = small().env("ODBG_OUTPUT", "out/app-%p.jfr").start(Service.class)) {
            Service.tell(live, "say live");
            Path own = out("app-" + live.pid() + ".jfr.runs");
            Await.until("the clean-up", () -> diskUse(out("")) - diskUse(own) <= ALLOWED_FOR_1M);
            live.finish().expect(0);
        }
        List<String> names = new ArrayList<>();
        for (String file : filesInOut()) {
            if (file.endsWith(".jfr")) {
                names.add(Cli.run("print", out(file), "--grep", "name")
                        .stdout()
                        .replace("app --> name ", "")
                        .strip());
            }
        }
        assertThat(names).contains("crash0", "crash8", "crash9").doesNotContain("crash1");
    }

    @Test
    void fatalKeepsTheFilesOfEarlierProcessesWithItsId() throws Exception {
        Launch launch = Service.recording(folder).env("ODBG_OUTPUT", "jfr").options("-XX:StartFlightRecording");
        Path first;
        try (Child child = launch.start(Run.class, "first", "0", "fatal")) {
            child.finish().expect(134);
            first = folder.resolve("odbg-fatal-" + child.pid() + ".jfr");
        }
        String copies = "for n in '' .1 .2 .3 .4 .5; do cp -p \"$0\" odbg-fatal-$$$n.jfr; done; exec \"$@\"";
        try (Child child = launch.under("sh", "-c", copies, first.toString()).start(Run.class, "new", "0", "fatal")) {
            child.finish().expect(134);
            assertThat(numbered(folder.resolve("odbg-fatal-" + child.pid())))
                    .startsWith("new")
                    .hasSize(7);
        }
    }

    @Test
    void thousandsOfRunsAreCutToTheirBytesAndFilesOfOthersStay() throws Exception {
        run(small(), "old", 0, "exit");
        for (int number = 1; number <= 2000; number++) {
            Files.createLink(out("app." + number + ".jfr"), out("app.jfr"));
        }
        for (String name : List.of("app.3.jfr", "app.9.jfr", "app.1500.jfr")) {
            Files.delete(out(name));
            Files.writeString(out(name), name);
        }
        Files.copy(out("app.jfr"), out("app.20270101.jfr"));
        run(small(), "new", 0, "exit");
        assertThat(out("app.4.jfr")).hasContent("app.3.jfr");
        assertThat(out("app.9.jfr")).hasContent("app.9.jfr");
        assertThat(out("app.1500.jfr")).hasContent("app.1500.jfr");
        assertThat(filesInOut()).hasSize(5 + (int) (ALLOWED_FOR_1M / Files.size(out("app.20270101.jfr"))));
    }

    @Test
    void runsThatAnOlderVersionSavedCountToo() throws Exception {
        run(
                Service.recording(folder)
                        .env("ODBG_OUTPUT", "jfr")
                        .options("-XX:StartFlightRecording:filename=out/app.1.jfr"),
                "unmarked",
                6000,
                "exit");
        run(Service.recording(folder), "between", 0, "exit");
        run(small(), "new", 0, "exit");
        assertThat(numbered(out("app"))).containsExactly("new", "between");
    }

    private Launch small() throws IOException {
        return Service.recording(folder).env("ODBG_MAX_SIZE", "1m");
    }

    private static void run(Launch launch, String name, int kilobytes, String end) throws Exception {
        assertThat(launch.run(Run.class, name, "" + kilobytes, end).warnings()).isEmpty();
    }

    /** Returns the names of the runs in {@code STEM.jfr}, {@code STEM.1.jfr} and on, as the JDK's parser reads them. */
    private static List<String> numbered(Path stem) throws IOException {
        List<String> names = new ArrayList<>();
        for (Path file = Path.of(stem + ".jfr");
                Files.exists(file);
                file = Path.of(stem + "." + names.size() + ".jfr")) {
            names.add(Recorded.messages(file).stream()
                    .filter(event -> event.getString("message").equals("name {}"))
                    .findAny()
                    .orElseThrow()
                    .getString("arg1"));
        }
        return names;
    }
}
