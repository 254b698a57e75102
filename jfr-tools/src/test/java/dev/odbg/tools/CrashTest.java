package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.events.store.OutputPath;
import dev.odbg.testing.Child;
import dev.odbg.testing.Recorded;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest extends WithOwnRecording {
    @ParameterizedTest
    @ValueSource(strings = {"kill", "halt", "exhaust"})
    void aCrashedRunPrintsAndDumpsAsAnOrdinaryRecording(String crash) throws Exception {
        try (Child child = Service.recording(folder)
                .options("-Xmx64m", "-XX:+ExitOnOutOfMemoryError", "-XX:StartFlightRecording")
                .start(Service.class)) {
            sayAndAwaitFlush(child, "evidence");
            if (!crash.equals("kill")) {
                child.send(crash);
                child.finish().expect(3);
            }
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> evidence\n");
        Cli.run("dump", out("app.jfr"), "-o", folder.resolve("copy.jfr")).expect(0);
        Cli.run("dump", out("app.jfr")).expect(0);
        for (Path file : List.of(folder.resolve("copy.jfr"), out("app.jfr"))) {
            assertThat(Recorded.messages(file)).hasSize(1);
            assertPrivateAndWithoutSecrets(file);
        }
        assertThat(filesInOut()).containsExactly("app.jfr");
    }

    @Test
    void theFolderOfACrashedRunPrintsWhole() throws Exception {
        Service.recording(folder)
                .run(EarlierRunsTest.Run.class, "end", "15000", "halt")
                .expect(3);
        String whole = Cli.print(out("app.jfr"));
        assertThat(whole.endsWith("name end\n")).isTrue();
        for (Path runs : List.of(
                out("app.jfr.runs"),
                new OutputPath(out("app.jfr")).runs().get(0).path())) {
            assertThat(Cli.print(runs).equals(whole))
                    .as("%s prints the same", runs)
                    .isTrue();
        }
    }

    @Test
    void twoProcessesWithOnePathBothKeepTheirMessages() throws Exception {
        try (Child first = Service.recording(folder).start(Service.class);
                Child second = Service.recording(folder).start(Service.class)) {
            Service.tell(first, "say first");
            Service.tell(second, "say second");
            first.finish().expect(0);
            second.finish().expect(0);
        }
        assertThat(Cli.print(out("app.1.jfr")) + Cli.print(out("app.jfr")))
                .isEqualTo("app --> first\napp --> second\n");
    }

    @Test
    void aRunWithoutTheManagementModulesIsStillFoundAfterACrash() throws Exception {
        try (Child child =
                Service.recording(folder).options("--limit-modules", "jdk.jfr").start(Service.class)) {
            sayAndAwaitFlush(child, "evidence");
            assertThat(child.stderr()).isEmpty();
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> evidence\n");
    }

    @Test
    void dumpLeavesFoldersThatAreNotOdbgsAlone() throws IOException {
        Path results = Files.createDirectories(folder.resolve("trial.runs/monday"));
        assertThat(Cli.run("dump", folder.resolve("trial")).expect(1).stderr()).contains("no run has left anything");
        assertThat(results).exists();
    }

    public static final class TwoCopies {
        public static void main(String[] arguments) throws Exception {
            List<URL> path = new ArrayList<>();
            for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                path.add(Path.of(entry).toUri().toURL());
            }
            for (String name : List.of("first", "second")) {
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                        .loadClass(TwoCopies.class.getName())
                        .getMethod("say", String.class)
                        .invoke(null, name);
            }
        }

        public static void say(String name) {
            Odbg.component(name).channel().log("here");
        }
    }

    @Test
    void twoCopiesOfOdbgInOneJvmMakeOneRun() throws Exception {
        assertThat(Service.recording(folder).run(TwoCopies.class).expect(0).stderr())
                .isEmpty();
        assertThat(filesInOut()).containsExactly("app.jfr");
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("first --> here\nsecond --> here\n");
    }
}
