package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShippingTest extends WithOwnRecording {
    @ParameterizedTest
    @ValueSource(strings = {"out/app.jfr", "out/app-%p.jfr"})
    void tailFollowsAPathAcrossExitsAndCrashesWithEachMessageOnce(String path) throws Exception {
        Launch service = Service.recording(folder).env("ODBG_OUTPUT", path);
        try (Child tail = Launch.in(folder).start(Main.class, "tail", path)) {
            Await.until("tail to start", () -> tail.stderr().contains("waiting"));
            for (String end : List.of("exit", "crash", "again")) {
                try (Child child = service.start(Service.class)) {
                    Service.tell(child, "say " + end);
                    tail.awaitStdout(end);
                    if (!end.equals("crash")) {
                        child.send("say last-of-" + end);
                        child.finish().expect(0);
                    }
                }
            }
            tail.awaitStdout("last-of-again");
            assertThat(tail.stdout().replace("app --> ", "").lines())
                    .containsExactly("exit", "last-of-exit", "crash", "again", "last-of-again");
            assertThat(tail.stderr()).hasLineCount(1);
        }
    }

    @Test
    void tailRefusesWhatIsNoOutputPath() {
        assertThat(Cli.run("tail", "app.log").expect(2).stderr()).contains("neither a process id nor a path");
        assertThat(Cli.run("tail", folder.resolve("app.jfr"), "2").expect(2).stderr())
                .contains("--debug");
        assertThat(Cli.run("tail", folder.resolve("missing/app.jfr")).expect(1).stderr())
                .contains("missing");
    }

    static final class AllSeverities {
        public static void main(String[] arguments) {
            DebugComponent app = Odbg.component("app");
            Stream.of(
                            app.channel().at(3),
                            app.channel().at(2),
                            app.message(),
                            app.warning(),
                            app.report(),
                            app.fatal(1))
                    .forEach(statement -> statement.log("x"));
        }
    }

    @Test
    void jsonHasTheSeverityThatShippersKnow() throws Exception {
        Service.recording(folder)
                .env("ODBG_FILTER", "3")
                .run(AllSeverities.class)
                .expect(134);
        assertThat(Cli.print(out("app.jfr"), "--format", "json")
                        .lines()
                        .map(line -> line.replaceFirst(".*\"severity\":\"(\\w+)\".*", "$1")))
                .containsExactly("TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL");
    }
}
