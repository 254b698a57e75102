package dev.odbg.jmc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Launch;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmc.flightrecorder.rules.report.JfrRulesReport;

/** The finished jar, on a class path. */
class JarIT {
    @TempDir
    Path folder;

    @Test
    void itHasOnlyClassesOfItsOwnPackageAndWhatDeclaresThem() throws Exception {
        try (JarFile jar = new JarFile(Jmc.PLUG_IN.toFile())) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
                    .isNotEmpty()
                    .allMatch(name -> name.matches("dev/odbg/jmc/.*\\.class|META-INF/.*|fragment.xml|odbg-page.xml"));
        }
    }

    @Test
    void itNeedsOnlyTheJdkAndMissionControlsPublicPackages() {
        StringWriter out = new StringWriter();
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(new PrintWriter(out), new PrintWriter(out), "-verbose:class", Jmc.PLUG_IN.toString());

        List<String> outside = out.toString()
                .lines()
                .filter(line -> line.matches(" +dev\\.odbg.* -> .*") && !line.endsWith("odbg-jmc.jar"))
                .map(line -> line.replaceFirst(".* -> (\\S+).*", "$1"))
                .distinct()
                .toList();
        // A class whose constant was copied stays in the constant pool, unused, and so keeps its old package.
        assertThat(outside)
                .contains("org.openjdk.jmc.flightrecorder.rules.IRule")
                .allMatch(name ->
                        name.matches("(java|org\\.jspecify|org\\.openjdk\\.jmc|dev\\.odbg\\.(events|tools))\\..*"))
                .noneMatch(name -> name.contains(".internal."));
    }

    @ParameterizedTest
    @EnumSource
    void theRulesReportRunsItsRules(Jmc jmc) throws Exception {
        String report = report(jmc, "", "-format", "text", "-verbose");

        assertThat(report).containsSubsequence("Rule: odbg Errors", "Severity: Warning", "no stock");
        assertThat(report.lines().filter(line -> line.startsWith("Rule: odbg"))).hasSize(5);
    }

    @Test
    void odbgItselfOnTheClassPathChangesNothing() throws Exception {
        String odbg = Path.of("../jfr-tools/target/odbg.jar").toAbsolutePath().toString();

        assertThat(Path.of(odbg)).exists();
        assertThat(report(Jmc.NEWEST, odbg, "-verbose"))
                .contains("no stock")
                .isEqualTo(report(Jmc.NEWEST, "", "-verbose"));
    }

    private String report(Jmc jmc, String first, String... options) throws Exception {
        String classPath = (first.isEmpty() ? "" : first + File.pathSeparator)
                + jmc.jars().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))
                + File.pathSeparator
                + Jmc.PLUG_IN;
        List<String> arguments = new ArrayList<>(List.of(JfrRulesReport.class.getName()));
        arguments.addAll(List.of(options));
        arguments.add(Recordings.stored("holding-jdk17.jfr").toString());
        return Jmc.java(Launch.in(folder), classPath, arguments).stdout();
    }
}
