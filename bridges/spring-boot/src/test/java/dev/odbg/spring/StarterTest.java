package dev.odbg.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.tools.Main;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import shop.Service;

/** Spring Boot starts slowly, so each run of {@link Service} shows many things. */
@Execution(ExecutionMode.CONCURRENT)
class StarterTest {
    private static final List<String> CLASS_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    private static final String STARTER = ".*/spring-boot/target/(classes|odbg-[^/]*)";
    private static final String TRACING = ".*(brave|zipkin|micrometer-tracing).*";
    private static final Map<String, String> HOLD =
            Map.of("ODBG_HOLD", "2,org.apache.catalina.core:3", "ODBG_OUTPUT", "a.jfr", "ODBG_SLOW", "off");

    @TempDir
    Path folder;

    @Test
    void withLogbackPropertiesSetOdbgUpAndTheStructuredLogStaysAsItWas() throws Exception {
        Files.writeString(folder.resolve("application.yaml"), """
                logging.structured.format.console: logstash
                odbg:
                  hold: [shop:2, org.apache.catalina.core:3]
                  slow: off
                  maxSize: 20m
                  output: loses.jfr
                """);
        List<String> classPath = without(".*/log4j-core.*");
        String log = runBesidePlain(classPath, Map.of("ODBG_OUTPUT", "a.jfr"));

        assertThat(log).contains("\"message\":\"legacy took healthy\"");
        assertThat(folder.resolve("loses.jfr")).doesNotExist();
        assertThat(folder.resolve("spring.log")).doesNotExist();
        assertIdsAreMicrometers(assertOnlyFailuresHaveDetail());
    }

    @Test
    void withLog4jTheLogStaysAsItWas() throws Exception {
        List<String> classPath = without(".*/(logback-(classic|core)|log4j-to-slf4j|jul-to-slf4j).*|" + TRACING);
        classPath.add(Path.of("target/libraries/log4j").toAbsolutePath() + "/*");
        runBesidePlain(classPath, HOLD);
        assertOnlyFailuresHaveDetail();
    }

    @Test
    void withJavaUtilLoggingTheLogStaysAsItWas() throws Exception {
        List<String> classPath = without(".*/(logback-(classic|core)|log4j-(core|api|to)|jul-to-slf4j).*|" + TRACING);
        classPath.add(Path.of("target/libraries/jul").toAbsolutePath() + "/*");
        runBesidePlain(classPath, HOLD);
        assertOnlyFailuresHaveDetail();
    }

    @Test
    void onTheOldestBootATurboFilterInTheXmlRecordsNothingTwice() throws Exception {
        Files.writeString(folder.resolve("logback.xml"), """
                <configuration>
                  <turboFilter class="dev.odbg.logback.OdbgTurboFilter"/>
                  <include resource="org/springframework/boot/logging/logback/base.xml"/>
                </configuration>
                """);
        List<String> classPath = onBoot("3");
        classPath.add(folder.toString());
        run(classPath, HOLD);
        assertOnlyFailuresHaveDetail();
    }

    @Test
    void onTheNewestBootScopesFollowVirtualThreadsWhereTheJdkHasThem() throws Exception {
        Files.writeString(folder.resolve("application.properties"), "spring.threads.virtual.enabled=true\n");
        run(onBoot("4"), HOLD);
        assertIdsAreMicrometers(assertOnlyFailuresHaveDetail());
    }

    /** Returns the recording's lines. */
    private List<String> assertOnlyFailuresHaveDetail() throws Exception {
        List<String> lines = Launch.in(folder)
                .run(Main.class, "print", "--format", "json", "a.jfr")
                .expect(0)
                .stdout()
                .lines()
                .toList();
        List<RecordedEvent> scopes = RecordingFile.readAllEvents(folder.resolve("a.jfr")).stream()
                .filter(event -> event.getEventType().getName().equals("odbg.Scope"))
                .sorted((a, b) -> a.getStartTime().compareTo(b.getStartTime()))
                .toList();
        assertThat(scopes)
                .extracting(scope -> scope.getString("label"), scope -> scope.getBoolean("failed"))
                .containsExactly(
                        tuple("GET /orders/{order}", true),
                        tuple("GET /later/{order}", true),
                        tuple("GET /orders/{order}", true),
                        tuple("GET /orders/{order}", true),
                        tuple("GET /orders/{order}", true));
        List<String> ids = scopes.stream().map(scope -> scope.getString("id")).toList();
        assertThat(ids).startsWith(Service.TRACE).doesNotHaveDuplicates().allMatch(id -> id.matches("[0-9a-f]{32}"));

        assertOnceIn(lines, ids.get(0), "pricing throws ", "legacy has throws\"", "legacy took throws\"");
        assertOnceIn(lines, ids.get(0), "worker has throws\"", "propagated throws\"");
        assertOnceIn(lines, ids.get(1), "queueing throws-later", "running throws-later");
        assertOnceIn(lines, ids.get(2), "pricing busy-quietly", "legacy has busy-quietly");
        assertOnceIn(lines, ids.get(3), "pricing busy-loudly", "legacy has busy-loudly");
        assertOnceIn(lines, ids.get(4), "pricing busy-afresh", "legacy has busy-afresh");
        for (String id : ids.subList(0, 2)) {
            assertThat(inScope(lines, id))
                    .anyMatch(line -> line.contains("Servlet.service()"))
                    .anyMatch(line -> line.contains("Processing ErrorPage"));
        }
        assertThat(lines)
                .filteredOn(line -> line.contains("healthy"))
                .singleElement()
                .asString()
                .contains("legacy took healthy");
        return lines;
    }

    private static void assertIdsAreMicrometers(List<String> lines) {
        String line = lines.stream()
                .filter(each -> each.contains("pricing busy-quietly"))
                .findFirst()
                .orElseThrow();
        assertOnceIn(lines, line.replaceFirst(".* in trace (\\w+).*", "$1"), "pricing busy-quietly");
    }

    private static void assertOnceIn(List<String> lines, String scope, String... texts) {
        for (String text : texts) {
            assertThat(lines).filteredOn(line -> line.contains(text)).as(text).hasSize(1);
            assertThat(inScope(lines, scope)).as(text).anyMatch(line -> line.contains(text));
        }
    }

    private static List<String> inScope(List<String> lines, String scope) {
        return lines.stream()
                .filter(line -> line.contains("\"scope\":\"" + scope + '"'))
                .toList();
    }

    /** Returns the program's own log, which must be that of a run without the starter. */
    private String runBesidePlain(List<String> classPath, Map<String, String> variables) throws Exception {
        List<String> plain =
                classPath.stream().filter(entry -> !entry.matches(STARTER)).toList();
        assertThat(plain).hasSize(classPath.size() - 1);
        String expected = run(plain, Map.of());
        String log = run(classPath, variables);
        assertThat(steady(log)).isEqualTo(steady(expected));
        return log;
    }

    /** Leaves out times, ports, ids and thread numbers, and the stack frames, among which is the starter's filter. */
    private static String steady(String log) {
        // Tomcat sometimes stops before the program's own workers have, and names them.
        return log.replaceAll(
                        "(?m)^(.* clearReferencesThreads\n)?.*started a thread named \\[(task|Thread)-.*\n( .*\n)*", "")
                // The JDK's own format has words in its time, and noon may come between two runs.
                .replaceAll("(?m)^\\S+ \\d+, \\d+ [\\d:]+ \\S+", "0")
                .replaceAll("(?m)^\t(at |\\.\\.\\. ).*\n|\\\\tat .*?\\\\n", "")
                // The log has only the end of a thread's name, so a tenth worker shifts where that starts.
                .replaceAll("\\[[^\\[]*-exec-\\d+]", "[worker]")
                .replaceAll("[0-9a-f]{16,}|\\d+", "0")
                .replaceAll(" +", " ");
    }

    private String run(List<String> classPath, Map<String, String> variables) throws Exception {
        Child.Result result = Launch.in(folder)
                .env(variables)
                .runCommand(
                        Launch.jdkTool("java"),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        String.join(File.pathSeparator, classPath),
                        Service.class.getName(),
                        "--server.address=127.0.0.1",
                        "--server.port=0",
                        "--spring.main.lazy-initialization=true",
                        "--management.endpoints.web.exposure.include=loggers")
                .expect(0);
        assertThat(result.warnings()).isEmpty();
        String log = result.stdout() + result.stderr();
        assertThat(log)
                .contains("/missing -> 404", "throws-later -> 500", "loggers/shop -> 204", "decorated")
                .contains("legacy took healthy")
                .doesNotContain("pricing healthy", "pricing throws", "pricing busy-quietly", "legacy has throws");
        return log;
    }

    private static List<String> without(String entries) {
        return new ArrayList<>(
                CLASS_PATH.stream().filter(entry -> !entry.matches(entries)).toList());
    }

    /** The project's own classes, with the jars that a module below {@code tested} has listed. */
    private static List<String> onBoot(String major) throws IOException {
        String project = Path.of("../..").toAbsolutePath().normalize().toString();
        return new ArrayList<>(Stream.concat(
                        CLASS_PATH.stream().filter(entry -> entry.startsWith(project) || entry.contains("/org/ow2/")),
                        Stream.of(Files.readString(Path.of("tested", major, "target", "classpath"))))
                .toList());
    }
}
