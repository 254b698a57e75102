package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Await;
import dev.odbg.testing.Child;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExitTest extends WithOwnRecording {
    @Test
    void messagesFromASlowShutdownHookAreKept() throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            Service.tell(child, "hook " + Integer.getInteger("hookSeconds", 4));
            child.terminate();
            assertThat(child.finish().stderr()).isEmpty();
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> hook begins\napp --> hook ends\n");
    }

    /** The wait for hooks would last two minutes, which is past the deadline. */
    @ParameterizedTest
    @ValueSource(strings = {"exit", "jfr-hook", "watchdog", "late-worker"})
    void nothingButAHookAtWorkHoldsTheExitUp(String line) throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            child.send("say one\n" + line + (line.matches("exit|jfr-hook") ? "\nexit" : "\nquit"));
            Await.until("the exit", () -> !child.isAlive());
        }
        assertThat(Cli.print(out("app.jfr"))).startsWith("app --> one\n");
    }

    @Test
    void anOperatorsCommandDuringASlowStopCostsNoMessage() throws Exception {
        try (Child child = Service.recording(folder).start(Service.class)) {
            Service.tell(child, "held-hook");
            child.terminate();
            child.awaitStdout("hook waits");
            assertThat(Cli.run("status", child.pid()).expect(1).stderr()).contains("is shutting down");
            Files.createFile(folder.resolve("release"));
            child.finish();
        }
        assertThat(Cli.print(out("app.jfr"))).isEqualTo("app --> hook ends\n");
    }
}
