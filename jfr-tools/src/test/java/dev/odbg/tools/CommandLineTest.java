package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Launch;
import dev.odbg.tools.terminal.Streams;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    void theDemoPrintsItsRecordingWhichTheStockToolReadsToo() throws Exception {
        Child.Result demo =
                Launch.in(folder).run(Main.class, "demo", "-o", "demo.jfr").expect(0);
        assertThat(demo.stdout())
                .isEqualTo(Cli.print(folder.resolve("demo.jfr")))
                .contains(
                        "omptarget --> Loading RTLs\n",
                        "TARGET CUDA RTL --> ",
                        " info: Launching kernel",
                        "---> connect(")
                .containsSubsequence("shop --> Order 42 is for", "Stock query", "Order 42 cannot be filled")
                .doesNotContain("above the demo's level", "Order 41", "Order 43");
        assertThat(demo.stderr()).contains("init:3", "demo.jfr", "odbg print", "jfr print");
        String json = Launch.in(folder)
                .runCommand(Launch.jdkTool("jfr"), "print", "--json", "--categories", "odbg", "demo.jfr")
                .expect(0)
                .stdout();
        assertThat(JsonValue.parse(json).get("recording").list("events"))
                .extracting(event -> event.text("type"))
                .contains("odbg.Init", "odbg.Cache", "odbg.Span", "odbg.DataCopy");
    }

    @Test
    void aSuggestedNameSurvivesTheShell() throws Exception {
        String name = "it's $HOME \\ \"a\".jfr";
        assertThat(Launch.in(folder)
                        .runCommand("sh", "-c", "printf %s " + Streams.forShell(name))
                        .stdout())
                .isEqualTo(name);
    }

    @Test
    void everyCommandHasHelpWithAnExampleAndIsCompleted() throws Exception {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  +[A-Z]")
                .matcher(Cli.run("--help").expect(0).stdout())
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(commands).contains("print", "jfc", "demo");
        for (String command : commands) {
            assertThat(Cli.run(command, "--help").expect(0).stdout())
                    .contains("Example", "odbg " + command)
                    .isEqualTo(Cli.run("help", command).stdout());
        }
        Files.writeString(
                folder.resolve("completion"), Cli.run("completion").expect(0).stdout());
        String script =
                "source completion; COMP_WORDS=(odbg print --si); COMP_CWORD=2; COMP_LINE='odbg print --si'; _complete_odbg; echo $COMPREPLY";
        assertThat(Launch.in(folder).runCommand("bash", "-c", script).stdout()).isEqualTo("--since\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "prnt",
                "print --debug a*b",
                "print --since soon",
                "print --grep (",
                "print -C 2",
                "print --tail -3",
                "print --format xml",
                "print --info 1.5"
            })
    void wrongUsageExitsWithTwoAndASentence(String line) {
        Child.Result result = Cli.run((Object[]) line.split(" ", -1)).expect(2);
        assertThat(result.stderr()).startsWith("odbg: ").contains("--help").doesNotContain("Exception");
    }
}
