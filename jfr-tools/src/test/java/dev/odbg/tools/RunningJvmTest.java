package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.FlightRecorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class RunningJvmTest {
    @TempDir
    Path folder;

    private String recordings(Child child) throws IOException, InterruptedException {
        return Launch.in(folder)
                .runCommand(Launch.jdkTool("jcmd"), "" + child.pid(), "JFR.check")
                .stdout();
    }

    @Test
    void aBoostGoesIntoTheOwnRecordingAndEndsByItself() throws Exception {
        try (Child child = Service.recording(folder)
                .options("-XX:StartFlightRecording:name=other")
                .start(Service.class)) {
            Service.tell(child, "detail before");
            Child.Result boost = Cli.run("boost", child.pid(), "-sync, org.example:4, mappnig", "--for", "10s")
                    .expect(0);
            Service.tell(child, "detail during");
            assertThat(boost.stdout()).contains("out/app.jfr");
            assertThat(boost.stderr()).contains("'mappnig'", "nearest is 'Mapping'");
            Await.until("the boost to end", () -> !Service.ask(child, "enabled"));
            Service.tell(child, "detail after");
            assertThat(recordings(child)).doesNotContain("odbg-");
            Cli.run("dump", child.pid(), "-o", folder.resolve("dump.jfr")).expect(0);
        }
        assertThat(Cli.print(folder.resolve("dump.jfr"))).isEqualTo("org.example.Pool --> during\n");
        WithOwnRecording.assertPrivateAndWithoutSecrets(folder.resolve("dump.jfr"));
    }

    @Test
    void withNothingRecordingABoostSaysWhereTheMessagesGo() throws Exception {
        try (Child child = Launch.in(folder).start(Service.class)) {
            Service.tell(child, "say off");
            assertThat(Cli.run("dump", child.pid()).expect(1).stderr()).contains("nothing is recording");
            assertThat(Cli.run("boost", child.pid(), "4").expect(0).stdout())
                    .contains("temporary recording", "odbg dump");
            Service.tell(child, "detail kept");
            Cli.run("dump", child.pid(), "-o", folder.resolve("dump.jfr")).expect(0);
            assertThat(child.finish().stderr()).isEmpty();
        }
        assertThat(Cli.print(folder.resolve("dump.jfr"))).isEqualTo("org.example.Pool --> kept\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("dump.jfr", "child-output");
    }

    @Test
    void aTemporaryRecordingIsBoundedAndLastsAsLongAsAnyBoost() throws Exception {
        Path dump = folder.resolve("dump.jfr");
        try (Child child = Launch.in(folder).env("ODBG_MAX_SIZE", "5m").start(Service.class)) {
            Service.tell(child, "say off");
            String first = boost(child, "mapping:4");
            String second = boost(child, "init");
            stop(child, first);
            Service.tell(child, "flood 10000 4000");
            Service.tell(child, "say newest");
            Cli.run("dump", child.pid(), "-o", dump).expect(0);
            stop(child, second);
            Await.until(
                    "the temporary recording to end", () -> !recordings(child).contains("odbg-"));
            Await.until(
                    "its folder to go",
                    () -> Stream.of(folder.toFile().list()).noneMatch(name -> name.startsWith("odbg")));
        }
        assertThat(Files.size(dump)).isBetween(2L << 20, 10L << 20);
        assertThat(Cli.print(dump, "--tail", 1)).isEqualTo("app --> newest\n");
    }

    /** Returns the name of the boost's recording. */
    private static String boost(Child child, String filter) {
        String said = Cli.run("boost", child.pid(), filter).expect(0).stdout().strip();
        return said.substring(said.lastIndexOf("name="));
    }

    private void stop(Child child, String name) throws IOException, InterruptedException {
        Launch.in(folder)
                .runCommand(Launch.jdkTool("jcmd"), "" + child.pid(), "JFR.stop", name)
                .expect(0);
    }

    @Test
    void aJvmThatAttachingWouldEndIsLeftUntouched() throws Exception {
        assumeTrue(Files.exists(Path.of("/proc/self/status")), "this needs Linux");
        try (Child child = Launch.in(folder).options("-Xrs").start(Service.class)) {
            Service.tell(child, "say one");
            Cli.run("status", child.pid()).expect(0);
            Files.delete(Path.of("/tmp/.java_pid" + child.pid()));
            assertThat(Cli.run("status", child.pid()).expect(1).stderr()).contains("-Xrs");
            child.finish().expect(0);
        }
    }

    @Test
    void aRecordingInMemoryDumpsToo() throws Exception {
        try (Child child = Launch.in(folder)
                .options("-XX:StartFlightRecording:disk=false,+odbg.Filter#spec=1")
                .start(Service.class)) {
            Service.tell(child, "say kept");
            Cli.run("dump", child.pid(), "-o", folder.resolve("dump.jfr")).expect(0);
        }
        assertThat(Cli.print(folder.resolve("dump.jfr"))).isEqualTo("app --> kept\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tailFollowsEachMessageOnceAndItsFilterEndsWhenItIsKilled(boolean ownRecording) throws Exception {
        try (Child child = (ownRecording ? Service.recording(folder) : Launch.in(folder)).start(Service.class)) {
            Service.tell(child, "say past");
            try (Child tail = Launch.in(folder)
                    .start(Main.class, "tail", "" + child.pid(), "mapping:4", "--grep", "past|one|two")) {
                Await.until("tail's filter", () -> Service.ask(child, "enabled"));
                for (String word : List.of("one", "skipped", "two")) {
                    Service.tell(child, "detail " + word);
                    tail.awaitStdout(word.equals("two") ? "two" : "one");
                }
                assertThat(tail.stdout()).isEqualTo("org.example.Pool --> one\norg.example.Pool --> two\n");
            }
            Await.until("the filter to end", () -> !Service.ask(child, "enabled"));
        }
    }

    @Test
    void statusShowsFiltersTheirSourcesNamesAndRecordings() throws Exception {
        try (Child child = Service.recording(folder)
                .env("ODBG_FILTER", "init:2,org.exampel")
                .options("-XX:StartFlightRecording:name=extra,+odbg.Mapping#level=3")
                .start(Service.class)) {
            Service.tell(child, "say one");
            assertThat(Cli.run("status", child.pid()).expect(0).stdout())
                    .contains(
                            "filter init:2,org.exampel:1, from ODBG_FILTER",
                            "filter Mapping:3, from the recording 'extra'",
                            "'org.exampel' matches no component or type seen so far; the nearest is 'org.example'")
                    .contains(
                            "Components:\n  app\n  org.example.Pool\n",
                            "Types:\n  Init\n  Mapping\n",
                            "the recording 'odbg', saved as ",
                            "Loss: none");
        }
    }

    static final class WithoutOdbg {
        public static void main(String[] arguments) throws IOException {
            System.out.println("ready");
            System.in.read();
            System.out.println(FlightRecorder.isInitialized());
        }
    }

    @Test
    void aProcessThatIsNoJvmOrHasNoOdbgIsLeftUntouched() throws Exception {
        try (Child cat = Launch.in(folder).startCommand("cat");
                Child plain = Launch.in(folder).start(WithoutOdbg.class)) {
            plain.awaitStdout("ready");
            assertThat(Cli.run("boost", cat.pid(), "2").expect(1).stderr()).contains("not a JVM");
            assertThat(Cli.run("status", plain.pid()).expect(1).stderr()).contains("has no odbg");
            cat.finish().expect(0);
            assertThat(plain.finish().stdout()).isEqualTo("ready\nfalse\n");
            assertThat(Cli.run("tail", cat.pid()).expect(1).stderr()).contains("no process");
        }
    }

    @Test
    void anotherUsersProcessIsLeftUntouched() throws Exception {
        String asNobody = "setpriv --reuid=65534 --regid=65534 --clear-groups ";
        assumeTrue(Launch.in(folder).runCommand("sh", "-c", asNobody + "true").status() == 0, "this needs root");
        try (Child other =
                Launch.in(folder).startCommand("sh", "-c", "exec " + asNobody + "sh -c 'echo ready; exec cat'")) {
            other.awaitStdout("ready");
            assertThat(Cli.run("dump", other.pid()).expect(1).stderr()).contains("belongs to nobody");
            other.finish().expect(0);
        }
    }

    @Test
    void aFilterThatCouldEscapeADiagnosticCommandOrSelectsNothingIsRejected() {
        assertThat(Cli.run("boost", Integer.MAX_VALUE, "2 filename=x").expect(2).stderr())
                .contains("bad name");
        assertThat(Cli.run("boost", Integer.MAX_VALUE, "0").expect(2).stderr()).contains("selects nothing");
    }

    static final class OverflowsItsStack {
        private static final DebugComponent APP = Odbg.component("app");

        public static void main(String[] arguments) throws IOException {
            descend();
            System.in.read();
        }

        @SuppressWarnings("InfiniteRecursion")
        private static void descend() {
            try {
                descend();
            } catch (StackOverflowError e) {
                APP.failure().log("too deep");
            }
        }
    }

    @Test
    void aMessageLostForWantOfStackIsNamedUnaskedAndInTheStatus() throws Exception {
        try (Child child = Service.recording(folder).start(OverflowsItsStack.class)) {
            Await.until("the warning", () -> child.stderr().contains("lost, the last to java.lang.StackOverflowError"));
            assertThat(Cli.run("status", child.pid()).expect(0).stdout()).containsPattern("Loss:\n  \\d+ messages? ha");
        }
    }
}
