package dev.odbg.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.Odbg;
import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import dev.odbg.testing.Recorded;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import jdk.jfr.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JfcTest {
    @TempDir
    Path folder;

    /** Writes three levels of Init and Mapping for each line of stdin, and once at the start. */
    static final class Talker {
        public static void main(String[] arguments) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            for (String line = "start"; line != null; line = in.readLine()) {
                for (String type : List.of("Init", "Mapping")) {
                    for (int level = 1; level <= 3; level++) {
                        Odbg.component("app").channel(type).at(level).log("{} {}{}", line, type, level);
                    }
                }
                System.out.println("did " + line);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"init:3,mapping:7", "-omptarget,état:-1", "0"})
    void theFilePassesJmcsSchema(String filter) throws Exception {
        Validator validator = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(JfcTest.class.getResource("/org/openjdk/jmc/flightrecorder/configuration/events/jfc_v2.xsd"))
                .newValidator();
        String jfc = Cli.run("jfc", filter, "--rendered", "--trace").expect(0).stdout();
        validator.validate(new StreamSource(new StringReader(jfc)));
        assertThat(Configuration.create(new StringReader(jfc)).getSettings())
                .containsEntry("odbg.Filter#rendered", "true")
                .containsEntry("odbg.Filter#trace", "true");
    }

    @Test
    void jfrConfigureOffersTheLevelsAndTheResultSelectsBesideTheDefaultSettings() throws Exception {
        Cli.run("jfc", "init:2", "-o", folder.resolve("a.jfc")).expect(0);
        Launch.in(folder)
                .runCommand(
                        Launch.jdkTool("jfr"), "configure", "--input", "a.jfc", "--output", "b.jfc", "odbg-mapping=1")
                .expect(0);
        Launch.in(folder)
                .options("-XX:StartFlightRecording:settings=default,settings=b.jfc,filename=a.jfr")
                .run(Talker.class)
                .expect(0);
        assertThat(Cli.print(folder.resolve("a.jfr")))
                .isEqualTo("app --> start Init1\napp --> start Init2\napp --> start Mapping1\n");
        assertThat(Recorded.events(folder.resolve("a.jfr"), "jdk.JVMInformation"))
                .isNotEmpty();
    }

    @Test
    void jcmdStartsAndStopsTheMessagesOfARunningProgram() throws Exception {
        Cli.run("jfc", "app:1,-mapping", "-o", folder.resolve("a.jfc")).expect(0);
        try (Child child = Launch.in(folder).start(Talker.class)) {
            child.awaitStdout("did start");
            Launch.in(folder)
                    .runCommand(
                            Launch.jdkTool("jcmd"),
                            "" + child.pid(),
                            "JFR.start",
                            "name=a",
                            "settings=a.jfc",
                            "filename=a.jfr")
                    .expect(0);
            child.send("during");
            child.awaitStdout("did during");
            Launch.in(folder)
                    .runCommand(Launch.jdkTool("jcmd"), "" + child.pid(), "JFR.stop", "name=a")
                    .expect(0);
            child.send("after");
            assertThat(child.finish().stderr()).isEmpty();
        }
        assertThat(Cli.print(folder.resolve("a.jfr"))).isEqualTo("app --> during Init1\n");
    }

    @Test
    void withoutAFilterItTranslatesTheEnvironments() throws Exception {
        assertThat(Launch.in(folder)
                        .env("LIBOFFLOAD_DEBUG", "cuda:2")
                        .run(Main.class, "jfc")
                        .expect(0)
                        .stdout())
                .contains(">cuda:2</setting>");
        assertThat(Launch.in(folder)
                        .env("ODBG_FILTER", "a b")
                        .run(Main.class, "jfc")
                        .expect(2)
                        .stderr())
                .contains("ODBG_FILTER", "'a b'");
    }

    @Test
    void aBadFilterIsRejected() {
        Child.Result result = Cli.run("jfc", "</setting>").expect(2);
        assertThat(result.stdout()).isEmpty();
        assertThat(result.stderr()).contains("bad name");
    }
}
