package dev.odbg.jmc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.JsonValue;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.api.parallel.Resources;
import org.openjdk.jmc.flightrecorder.rules.report.JfrRulesReport;
import org.openjdk.jmc.flightrecorder.rules.report.html.JfrHtmlRulesReport;
import org.xml.sax.InputSource;

/** Recorded text stays text in each of Mission Control's reports. */
@ResourceLock(Resources.SYSTEM_OUT)
class RecordedTextTest {
    private static final String KEYS = "keys {score} {odbg\\summary} {odbg\\heading1} {odbg\\details1} end";

    private static Path file;

    /** The program writes NUL for the tilde, and half a surrogate pair for the caret. */
    @BeforeAll
    static void recordErrors(@TempDir Path folder) throws Exception {
        file = Programs.record(
                folder,
                "errors",
                "\"quoted\" \\u003cb\\u003e <script>bold()</script> [click](javascript:go()) ~ \033[31m ^ \uffff",
                KEYS,
                "last");
    }

    @Test
    void theHtmlOfTheDesktopProgramHasNoMarkupLinkOrEscapeOfTheRecordings() throws Exception {
        String html = JfrHtmlRulesReport.createReport(file.toFile());

        assertThat(html)
                .contains("&lt;script&gt;bold()", "[click] (javascript:go())", "\\\\u003cb")
                .doesNotContain("<script>bold", "decodeURIComponent('javascript")
                // The desktop program puts this HTML into a JavaScript string, where that would be a bracket.
                .doesNotContainPattern("(?<!\\\\)\\\\u003c");
    }

    @Test
    void bracesAreNotTakenForTheKeysOfResults() throws Exception {
        String explanation =
                Findings.of(Recordings.load(file)).get("odbg.Errors").explanation();

        assertThat(explanation).contains("shop error: " + KEYS.replace("\\", "\\\\") + "\n");
    }

    @Test
    void theXmlReportIsWellFormed() throws Exception {
        String xml = report("-format", "xml", "-verbose");

        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)))
                .getDocumentElement()
                .getTextContent();
        assertThat(text).contains("<script>bold()</script>", "\\uffff");
    }

    @Test
    void theHtmlReportHasNoMarkupOfTheRecordings() throws Exception {
        assertThat(report("-format", "html", "-verbose"))
                .contains("&lt;script&gt;bold()")
                .doesNotContain("<script");
    }

    @Test
    void theTextReportCannotActOnATerminal() throws Exception {
        assertThat(report("-format", "text", "-verbose")).contains("x1b[31m").doesNotContain("\033", "\0");
    }

    @Test
    void theJsonReportHasTheSummaryAsItWas() throws Exception {
        JsonValue reports = JsonValue.parse("{\"all\": " + report("-format", "json") + "}");

        assertThat(reports.list("all").get(0).list("rules").get(0).text("summary"))
                .contains("shop error: \"quoted\" \\u003cb\\u003e <script>");
    }

    private static String report(String... options) throws Exception {
        String[] arguments = Arrays.copyOf(options, options.length + 1);
        arguments[options.length] = file.toString();
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        PrintStream stdout = System.out;
        System.setOut(new PrintStream(report, true, UTF_8));
        try {
            JfrRulesReport.main(arguments);
        } finally {
            System.setOut(stdout);
        }
        return report.toString(UTF_8);
    }
}
