package dev.odbg.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import dev.odbg.testing.JsonValue;
import dev.odbg.testing.Recorded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads a recording with released and skipped messages. */
class HeldMessagesTest {
    @TempDir
    static Path folder;

    private static Path file;
    private static String live;

    @BeforeAll
    static void record() throws Exception {
        live = Holding.launch(folder)
                .run(Holding.class, "with a long request")
                .expect(0)
                .stderr();
        file = folder.resolve("a.jfr");
    }

    private static JsonValue json(String grep) {
        return JsonValue.parse(Cli.print(file, "--format", "json", "--grep", grep));
    }

    private static JsonValue report(Path recording) {
        return JsonValue.parse(
                Cli.run("report", recording, "--format", "json").expect(0).stdout());
    }

    @Test
    void releasesAndSkippedCountsExportAsTheyPrinted() {
        assertThat(live)
                .containsSubsequence(
                        "written at once in broken",
                        "looked up broken",
                        "query broken (",
                        "no stock",
                        "not kept: 10",
                        "step 10\n",
                        "skipped 998")
                .doesNotContain("looked up healthy");
        assertThat(Cli.run("print", file)).isEqualTo(new Child.Result(0, live, ""));
    }

    @Test
    void aReleasedMessageHasTheTimeAndThreadAtWhichItWasWritten() {
        JsonValue released = json("looked up");
        JsonValue written = json("at once in broken");
        assertThat(released.flag("held")).isTrue();
        assertThat(written.has("held")).isFalse();
        assertThat(released.text("thread")).isEqualTo("the worker; 1");
        assertThat(released.number("threadId")).isNotEqualTo(written.number("threadId"));
        assertThat(Instant.parse(released.text("time"))).isBefore(Instant.parse(written.text("time")));
        assertThat(Cli.print(file, "--thread", "the worker*", "--format", "long"))
                .hasLineCount(1)
                .contains("[the worker; 1]", "{broken}", "looked up broken");
        assertThat(Cli.print(file, "--thread", "main")).doesNotContain("looked up");
    }

    @Test
    void aTimeRangeKeepsAReleaseWithItsError() {
        assertThat(Cli.print(file, "--since", json("at once in broken").text("time")))
                .contains("looked up broken");
    }

    @Test
    void aReleasedSpanIsASliceOfTheTimeline() {
        List<JsonValue> events =
                JsonValue.parse(Cli.print(file, "--format", "trace")).list("traceEvents");
        assertThat(events)
                .filteredOn(event -> event.text("name").equals("query broken"))
                .extracting(event -> event.text("ph"))
                .containsExactly("X");
        assertThat(events)
                .filteredOn(event -> event.text("name").equals("looked up broken"))
                .extracting(event -> event.number("tid"))
                .containsExactly(json("looked up").number("threadId"));
        assertThat(report(file).list("timings").get(0).number("slowestNanos"))
                .isEqualTo(json("query broken").number("durationNanos"));
    }

    @Test
    void theReportIsNotMisledByReleases() {
        JsonValue report = report(file);
        assertThat(report.has("stillMapped")).isFalse();
        assertThat(report.list("noisiest").get(0).text("silence")).endsWith(" in the hold filter");
        assertThat(report.list("errors").get(0).get("before").toString())
                .containsSubsequence("query broken", "rows 1", "rows 2");
    }

    @Test
    void theReportSumsWhatWasSkippedWithTemplatesOrFullTexts() throws Exception {
        Path other = Files.createDirectory(folder.resolve("rendered"));
        Holding.launch(other).env("ODBG_RENDERED", "true").run(Holding.class).expect(0);
        assertThat(Cli.run("report", file, other.resolve("a.jfr")).expect(0).stdout())
                .contains("Skipped by ODBG_RATE, 1996 in all\n  1996x noise: poll '{}'\n")
                .doesNotContain("loss");
        assertThat(report(file).list("skipped")).singleElement().satisfies(row -> {
            assertThat(row.number("count")).isEqualTo(998);
            assertThat(row.text("type") + ":" + row.number("level")).isEqualTo("Poll:1");
        });
    }

    @Test
    void askingForWhatWasOnlyHeldGetsANote() {
        Child.Result result = Cli.run("print", file, "--debug", "db:1").expect(0);
        assertThat(result.stdout()).contains("looked up broken").doesNotContain("rows");
        assertThat(result.stderr()).contains("filter db:2,omptarget:2 selects was only held");
    }

    @Test
    void theEventsThatAreNoMessagesAreThere() throws Exception {
        assertThat(Recorded.events(file, "odbg.Scope"))
                .extracting(event -> event.getString("id"))
                .containsExactly("broken", "long");
        assertThat(Recorded.events(file, "odbg.Statement")).isNotEmpty();
    }
}
