package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintFormatTest {
    private static final String HOSTILE = "\"quoted\" \033[31m\0\u009b é";

    @TempDir
    static Path folder;

    private static Path file;

    @BeforeAll
    static void record() throws IOException {
        DebugComponent app = Odbg.component("app");
        file = Recorded.record(folder.resolve("a.jfr"), Map.of("odbg.Filter#spec", "2"), () -> {
            app.channel(DebugType.INIT).at(2).log("got {} and {}", HOSTILE, 7);
            app.channel(DebugType.ERROR).log("two\nlines");
        });
    }

    @Test
    void aPipeGetsTheExactBytesAndATerminalEscapes() {
        assertThat(Cli.print(file)).startsWith("app --> got " + HOSTILE + " and 7\n");
        for (String format : List.of("classic", "long", "json")) {
            assertThat(Cli.run(
                                    new byte[0],
                                    Streams.Device.TERMINAL,
                                    "print",
                                    file,
                                    "--color",
                                    "never",
                                    "--format",
                                    format)
                            .stdout())
                    .contains("[31m")
                    .doesNotContainPattern("[\\p{Cc}&&[^\n]]");
        }
        assertThat(Cli.print(file, "--color=always")).startsWith("\033[36mapp --> \033[0mgot");
    }

    @Test
    void theLongFormatHasTimeThreadTypeLevelAndTheCallersStack() {
        String head = "\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}\\.\\d{6}\\S+ \\[[^]]+] ";
        assertThat(Cli.print(file, "--format", "LONG"))
                .matches("(?s)" + head + "Init:2 app --> got .*\n" + head + "Error:1 app --> two\n" + head
                        + "Error:1 app --> lines\n    at dev.odbg.tools.PrintFormatTest.lambda.*");
    }

    @Test
    void jsonHasOneObjectALineWithTextTemplateAndArguments() {
        List<JsonValue> objects = Cli.print(file, "--format", "json")
                .lines()
                .map(JsonValue::parse)
                .toList();
        assertThat(objects)
                .extracting(object -> object.text("text"))
                .containsExactly("got " + HOSTILE + " and 7", "two\nlines");
        assertThat(Stream.of("template", "component", "type", "level", "pid").map(objects.get(0)::text))
                .containsExactly(
                        "got {} and {}",
                        "app",
                        "Init",
                        "2",
                        "" + ProcessHandle.current().pid());
        assertThat(objects.get(0).list("arguments"))
                .extracting(JsonValue::toString)
                .containsExactly(HOSTILE, "7");
        assertThat(objects.get(1).list("stackTrace")).isNotEmpty();
    }
}
