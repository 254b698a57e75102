package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;

/** Holding, as {@code jfc}, {@code boost}, {@code status} and {@code dump} ask for it and show it. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class HoldCommandsTest {
    @TempDir
    Path folder;

    private Path dump(Child child) {
        Path file = folder.resolve("dump.jfr");
        assertThat(Cli.run("dump", child.pid(), "-o", file).expect(0).stderr()).isEmpty();
        return file;
    }

    @Test
    void aDumpReleasesARequestThatHangsOnce() throws Exception {
        try (Child child = Service.recording(folder)
                .env("ODBG_HOLD", "4,mappnig")
                .env("ODBG_SLOW", "250ms")
                .env("ODBG_RATE", "100/s")
                .start(Service.class)) {
            Service.tell(child, "hang stuck");
            assertThat(Cli.run("status", child.pid()).expect(0).stdout())
                    .contains(
                            "filter all:2, from ODBG_FILTER\n",
                            "mappnig:1, from ODBG_HOLD\n",
                            "250ms, from ODBG_SLOW",
                            "100/s, from ODBG_RATE",
                            "'mappnig' matches no")
                    .containsPattern("requests with messages: 1, in [1-9]\\d+ bytes");
            assertThat(Cli.print(dump(child), "--scope", "stuck")).isEqualTo("org.example.Pool --> waiting\n");
            child.finish().expect(0);
        }
        assertThat(Cli.print(folder.resolve("out/app.jfr"))).isEqualTo("org.example.Pool --> waiting\n");
    }

    @Test
    void aDumpSavesWhatWasHeldForStderrWithNothingRecording() throws Exception {
        try (Child child = Launch.in(folder).env("ODBG_HOLD", "4").start(Service.class)) {
            Service.tell(child, "hang stuck");
            Path file = dump(child);
            assertThat(Cli.print(file))
                    .isEqualTo("org.example.Pool --> waiting\n")
                    .isEqualTo(child.stderr());
            assertThat(JsonValue.parse(Cli.print(file, "--format", "json")).text("thread"))
                    .isEqualTo("hanging");
            assertThat(Cli.print(file, "--format", "trace")).contains("\"ts\":").doesNotContain("\"ts\":-");
        }
    }

    @Test
    void aBoostHoldsUntilARequestFails() throws Exception {
        try (Child child = Launch.in(folder).env("ODBG_SLOW", "off").start(Service.class)) {
            Service.tell(child, "say off");
            assertThat(Cli.run("boost", child.pid(), "--hold", "mapping:4, -sync")
                            .expect(0)
                            .stdout())
                    .contains(" holds ", "temporary recording");
            Service.tell(child, "request healthy");
            Service.tell(child, "request broken");
            Service.tell(child, "request fine");
            assertThat(Cli.print(dump(child))).isEqualTo("org.example.Pool --> in broken\n");
            assertThat(child.finish().stderr()).isEmpty();
        }
    }

    @Test
    void aBoostNeedsSomethingToRecordOrHold() {
        assertThat(Cli.run("boost", 1).expect(2).stderr()).contains("--hold FILTER");
        assertThat(Cli.run("boost", 1, "2", "--hold", "0").expect(2).stderr()).contains("selects nothing");
    }

    @Test
    void aSettingsFileHoldsAndJfrConfigureChangesThat() throws Exception {
        assertThat(Cli.run("jfc", "--hold", "init", "-o", folder.resolve("a.jfc"))
                        .expect(0)
                        .stderr())
                .isEmpty();
        Launch.in(folder)
                .runCommand(
                        Launch.jdkTool("jfr"),
                        "configure",
                        "--input",
                        "a.jfc",
                        "--output",
                        "b.jfc",
                        "odbg-hold=mapping:4",
                        "odbg-slow=off")
                .expect(0);
        try (Child child = Launch.in(folder)
                .options("-XX:StartFlightRecording:settings=b.jfc,filename=a.jfr")
                .start(Service.class)) {
            Service.tell(child, "request healthy");
            Service.tell(child, "request broken");
            assertThat(child.finish().expect(0).stderr()).isEmpty();
        }
        assertThat(Cli.print(folder.resolve("a.jfr"))).isEqualTo("org.example.Pool --> in broken\n");
    }

    @Test
    void withoutAFilterASettingsFileHasTheEnvironmentsHoldUnlessAnOptionSaysOtherwise() throws Exception {
        Launch.in(folder)
                .env("ODBG_HOLD", "db:2")
                .env("ODBG_SLOW", "5s")
                .run(Main.class, "jfc", "--slow", "OFF", "-o", "a.jfc")
                .expect(0);
        assertThat(Files.readString(folder.resolve("a.jfc"))).contains("\"odbg-hold\">db:2<", "\"odbg-slow\">off<");
        assertThat(Cli.run("jfc", "2", "--slow", "soon").expect(2).stderr()).contains("soon");
    }
}
