package dev.odbg.jmc;

import static dev.odbg.jmc.Recordings.load;
import static dev.odbg.jmc.Recordings.loadWithoutExtension;
import static dev.odbg.jmc.Recordings.stored;
import static org.assertj.core.api.Assertions.assertThat;

import dev.odbg.testing.Child;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.openjdk.jmc.flightrecorder.rules.Severity;

@Execution(ExecutionMode.CONCURRENT)
class RulesTest {
    private static final int SIZE_IN_HEADER = 8;

    private static Path troubledFile;
    private static Map<String, Findings> troubled;

    @TempDir
    Path folder;

    @BeforeAll
    static void recordTrouble(@TempDir Path shared) throws Exception {
        troubledFile = Programs.record(shared, "troubled");
        troubled = Findings.of(load(troubledFile));
    }

    @Test
    void allAreOkOnAHealthyRecording() throws Exception {
        assertThat(Findings.of(load(Programs.record(folder, "healthy"))).values())
                .hasSize(5)
                .allMatch(rule -> rule.severity() == Severity.OK);
    }

    @Test
    void noneAppliesToARecordingWithoutOdbg() throws Exception {
        assertThat(Findings.of(load(Programs.recordWithoutOdbg(folder, "none"))).values())
                .hasSize(5)
                .allMatch(
                        rule -> rule.severity() == Severity.NA && rule.summary().contains("no events of odbg's"));
    }

    @Test
    void noneAppliesToARecordingOfANewerFormat() throws Exception {
        assertThat(Findings.of(load(Programs.recordWithoutOdbg(folder, "newer")))
                        .values())
                .hasSize(5)
                .allMatch(
                        rule -> rule.severity() == Severity.NA && rule.summary().contains("Upgrade odbg-jmc.jar"));
    }

    @Test
    void errorsAreGroupedAndFollowedByWhatLedToTheFirst() {
        Findings errors = troubled.get("odbg.Errors");

        assertThat(errors.severity()).isEqualTo(Severity.WARNING);
        assertThat(errors.summary()).isEqualTo("3 errors: shop error: cannot ship 77");
        assertThat(errors.explanation())
                .startsWith("3x shop error: cannot ship 77\n")
                .contains("IllegalStateException: stale stock", "--scope order-77")
                .endsWith("before it: shop --> looked up order 77")
                .doesNotContain("order 76");
    }

    @Test
    void failedRequestsAreAWarning() {
        Findings requests = troubled.get("odbg.Requests");

        assertThat(requests.severity()).isEqualTo(Severity.WARNING);
        assertThat(requests.summary()).contains("3 failed, 0 slow");
        assertThat(requests.explanation()).containsOnlyOnce("failed after").contains("2 more like it", "stale stock");
    }

    @Test
    void aSlowRequestNamesTheLockAndItsOwner() throws Exception {
        Path file = folder.resolve("slow.jfr");
        Programs.recordingTo(file)
                .env("ODBG_SLOW", "100ms")
                .run(Programs.class, "slow")
                .expect(0);

        Findings requests = Findings.of(load(file)).get("odbg.Requests");

        assertThat(requests.severity()).isEqualTo(Severity.INFO);
        assertThat(requests.explanation()).containsSubsequence("order-1 took", "lock", "Ledger", "main");
    }

    @Test
    void aNoisyStatementComesWithWhatSilencesIt() {
        Findings noisy = troubled.get("odbg.NoisyStatements");

        assertThat(noisy.severity()).isEqualTo(Severity.INFO);
        assertThat(noisy.summary()).startsWith("1 statement wrote 30000 of");
        assertThat(noisy.explanation()).isEqualTo("100% shop: looked up order {}  [silence: -Sql:2]");
    }

    @Test
    void wastedAndLeakedMappingsAreNamed() {
        Findings mappings = troubled.get("odbg.Mappings");

        assertThat(mappings.severity()).isEqualTo(Severity.WARNING);
        assertThat(mappings.explanation())
                .containsSubsequence("again on device 0: removed and mapped again", "Still mapped", "forgotten: 4096")
                .doesNotContain("possibly");
    }

    @Test
    void whatTheRateSkippedIsInformation() throws Exception {
        Findings lost = Findings.of(load(stored("holding-jdk25.jfr"))).get("odbg.LostMessages");

        assertThat(lost.severity()).isEqualTo(Severity.INFO);
        assertThat(lost.explanation()).isEqualTo("Skipped by ODBG_RATE, 998 in all\n 998x noise: poll '{}'");
    }

    @Test
    void whatJfrOrOdbgLostIsAWarning() throws Exception {
        Findings lost = Findings.of(load(Programs.record(folder, "lossy"))).get("odbg.LostMessages");

        assertThat(lost.severity()).isEqualTo(Severity.WARNING);
        assertThat(lost.explanation())
                .contains("dropped at least 9000 bytes", "2x, the last: 50 messages have been lost");
    }

    @Test
    void aMissingChunkIsAGapAndADoubt() throws Exception {
        Path file = Programs.record(folder, "chunks");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int second = (int) bytes.getLong(SIZE_IN_HEADER);
        int third = second + (int) bytes.getLong(second + SIZE_IN_HEADER);
        Path cut = folder.resolve("cut.jfr");
        try (OutputStream out = Files.newOutputStream(cut)) {
            out.write(bytes.array(), 0, second);
            out.write(bytes.array(), third, bytes.limit() - third);
        }

        Map<String, Findings> whole = Findings.of(load(file));
        Map<String, Findings> gapped = Findings.of(load(cut));

        assertThat(whole.get("odbg.LostMessages").severity()).isEqualTo(Severity.OK);
        assertThat(whole.get("odbg.Mappings").explanation()).startsWith("Still mapped at the end\n kept");
        assertThat(gapped.get("odbg.LostMessages").explanation()).contains("has nothing from");
        assertThat(gapped.get("odbg.Mappings").explanation()).contains("possibly");
    }

    @Test
    void chunksThatKeptOnlyTheirFailuresAreNamedAndADoubt() throws Exception {
        Path file = folder.resolve("flood.jfr");
        Programs.recordingTo(file)
                .env("ODBG_MAX_SIZE", "1m")
                .run(Programs.class, "flood")
                .expect(0);

        Map<String, Findings> found = Findings.of(load(file));

        assertThat(found.get("odbg.Errors").summary()).contains("early");
        assertThat(found.get("odbg.LostMessages").explanation()).contains("only failures were kept");
        assertThat(found.get("odbg.Mappings").explanation()).contains("possibly");
    }

    @Test
    void theRulesSayTheSameWithoutTheTextColumn() throws Exception {
        assertThat(Findings.of(loadWithoutExtension(troubledFile))).isEqualTo(troubled);
    }

    @Test
    void anOlderVersionsEventsCountBesideThoseWithMoreFields() throws Exception {
        Findings requests =
                Findings.of(load(stored("holding-jdk17.jfr"), troubledFile)).get("odbg.Requests");

        assertThat(requests.summary()).contains("4 failed");
        assertThat(requests.explanation()).contains("broken failed after").doesNotContain("failed after 0 ns");
    }

    @Test
    void twoJvmsThatRunAtOnceAreKeptApart() throws Exception {
        Path failingFile = folder.resolve("failing.jfr");
        Path otherFile = folder.resolve("other.jfr");
        try (Child failing = Programs.recordingTo(failingFile).start(Programs.class, "peer", "failing")) {
            failing.awaitStdout("mapped");
            Programs.recordingTo(otherFile).run(Programs.class, "peer", "other").expect(0);
            failing.finish().expect(0);
        }

        Map<String, Findings> both = Findings.of(load(failingFile, otherFile));

        assertThat(both.get("odbg.Errors").explanation())
                .contains("connected as failing")
                .doesNotContain("other");
        assertThat(both.get("odbg.Mappings").explanation()).startsWith("Still mapped at the end\n failing: 4096");
        assertThat(both.get("odbg.LostMessages").severity()).isEqualTo(Severity.OK);
    }
}
