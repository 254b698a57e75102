package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.events.filter.SecretLoggers;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each Java example in the docs with the variables in the comment before it, and compares the text after it. */
@Execution(org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT)
class DocsTest {
    private static final Path ROOT = Path.of("..");

    /** The sentence before an example ends with the variables that it runs with. */
    private static final Pattern EXAMPLE = Pattern.compile("(?s)`([^`]*)`:\n\n```java\n(.*?)```.*?```text\n(.*?)```");

    record Example(String page, String variables, String source, String expected) {
        @Override
        public String toString() {
            return page + " " + variables;
        }
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            List<Example> found = EXAMPLE.matcher(text)
                    .results()
                    .map(match -> new Example(page.toString(), match.group(1), match.group(2), match.group(3)))
                    .toList();
            assertThat(found).as("every Java example in %s is run", page).hasSize(text.split("```java", -1).length - 1);
            examples.addAll(found);
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplePrintsWhatItsPageSaysLiveAndFromItsRecording(Example example, @TempDir Path folder) throws Exception {
        String classPath = System.getProperty("java.class.path");
        String name = example.source().replaceFirst("(?s).*?\\bclass (\\w+).*", "$1");
        Path source = Files.writeString(folder.resolve(name + ".java"), example.source());
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-parameters", "-cp", classPath, source.toString()))
                .isZero();
        // On a busy machine, a healthy request could count as slow and release its messages.
        Launch launch = Launch.in(folder).env("ODBG_OUTPUT", "stderr,a.jfr").env("ODBG_SLOW", "off");
        Stream.of(example.variables().split(" ", -1))
                .filter(word -> word.contains("=") && !word.startsWith("ODBG_OUTPUT="))
                .forEach(word -> launch.env(word.split("=", 2)[0], word.split("=", 2)[1]));
        Child.Result result = launch.runCommand(
                        Launch.jdkTool("java"), "-cp", classPath + File.pathSeparator + ".", name)
                .expect(0);
        UnaryOperator<String> withoutDurations =
                text -> text.replaceAll("\\([\\d.]+ [num]?s\\)", "(time)").replaceAll(" +\n", "\n");
        assertThat(withoutDurations.apply(result.stderr() + result.stdout()))
                .isEqualTo(withoutDurations.apply(example.expected()));
        assertThat(Cli.print(folder.resolve("a.jfr"))).isEqualTo(result.stderr());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        assertThat(Pattern.compile("]\\((?!https:)([^)#]+)")
                        .matcher(Files.readString(page))
                        .results()
                        .map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    @Test
    void everyLoggerThatNeedsItsExactNameIsListed() throws IOException {
        assertThat(Files.readString(ROOT.resolve("docs/credentials.md")).toLowerCase(Locale.ROOT))
                .contains(SecretLoggers.NAMES.stream()
                        .map(name -> "`" + name + "`")
                        .toList());
    }
}
