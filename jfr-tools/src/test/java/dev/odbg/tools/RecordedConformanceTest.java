package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.conformance.ConformanceCase;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.policy.Thresholds;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The vectors, recorded and printed. Only those that end the JVM get one of their own. */
class RecordedConformanceTest {
    @TempDir
    Path folder;

    static Stream<ConformanceCase> vectors() {
        return ConformanceCase.all().stream().filter(vector -> !vector.aborts());
    }

    static Stream<ConformanceCase> translatable() {
        // The program's mask cannot take back what a recording asks for.
        return vectors().filter(vector -> !vector.warns() && !vector.uses("setInfoFlags"));
    }

    static Stream<ConformanceCase> filterable() {
        return translatable().filter(vector -> !vector.uses("realLevel", "odbgIf"));
    }

    static Stream<ConformanceCase> aborting() {
        return ConformanceCase.all().stream().filter(ConformanceCase::aborts);
    }

    @AfterEach
    void switchEverythingOff() {
        Thresholds.setProgram(Request.NOTHING);
    }

    @ParameterizedTest
    @MethodSource("vectors")
    void printsTheSameFromARecording(ConformanceCase vector) throws IOException {
        // As start-up would, so that bad entries count as they do in the environment.
        Filter filter = Filter.parse(Variable.clean(vector.filter()), new ArrayList<>());
        int mask = Request.infoMask(new Variable.Value("mask", vector.mask()), new ArrayList<>());
        Odbg.isDebugEnabled();
        Thresholds.setProgram(new Request(Selection.of(filter, mask, false), false));
        assertThat(Cli.print(record(vector, Map.of()))).isEqualTo(vector.stderr());
    }

    @ParameterizedTest
    @MethodSource("translatable")
    void printsTheSameWithOnlyATranslatedSettingsFile(ConformanceCase vector) throws Exception {
        String jfc = Cli.run("jfc", vector.filter(), "--info", vector.mask())
                .expect(0)
                .stdout();
        assertThat(Cli.print(record(
                        vector, Configuration.create(new StringReader(jfc)).getSettings())))
                .isEqualTo(vector.stderr());
    }

    @ParameterizedTest
    @MethodSource("filterable")
    void printsTheSameWhenRecordedWithEverythingOnAndFilteredAgain(ConformanceCase vector) throws IOException {
        Path file = record(vector, Map.of("odbg.Filter#spec", "-1", "odbg.Filter#info", "all"));
        Child.Result result = Cli.run("print", file, "--debug", vector.filter(), "--info", vector.mask())
                .expect(0);
        assertThat(result.stdout()).isEqualTo(vector.stderr());
        assertThat(result.stderr()).doesNotContain("more than was recorded");
    }

    @ParameterizedTest
    @MethodSource("aborting")
    void aFatalVectorPrintsTheSameFromItsRecordingAndWhenFilteredAgain(ConformanceCase vector) throws Exception {
        vector.runInChild(Launch.in(folder).options("-Dodbg.output=a.jfr"), folder);
        assertThat(Cli.print(folder.resolve("a.jfr"))).isEqualTo(vector.stderr());
        if (!vector.warns() && !vector.uses("realLevel", "odbgIf", "setInfoFlags")) {
            vector.runInChild(
                    Launch.in(folder).options("-Dodbg.output=all.jfr", "-Dodbg.filter=-1", "-Dodbg.info=all"), folder);
            assertThat(Cli.print(folder.resolve("all.jfr"), "--debug", vector.filter(), "--info", vector.mask()))
                    .isEqualTo(vector.stderr());
        }
    }

    private Path record(ConformanceCase vector, Map<String, String> settings) throws IOException {
        PrintStream stdout = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try {
            return Recorded.record(folder.resolve("a.jfr"), settings, () -> Cli.stderrOf(vector::makeCalls));
        } finally {
            System.setOut(stdout);
        }
    }
}
