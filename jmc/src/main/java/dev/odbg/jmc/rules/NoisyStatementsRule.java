package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.statement.Volume;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.report.Section;
import dev.odbg.tools.report.StatementSections;
import java.util.List;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** The statements that fill a recording, each with the filter entry that silences it. */
public final class NoisyStatementsRule extends OdbgRule {
    private static final double LEAST_SHARE = 0.1;
    private static final long LEAST_MESSAGES = 10_000;
    private static final long LEAST_PER_SECOND = 100;

    public NoisyStatementsRule() {
        super("odbg.NoisyStatements", "odbg Noisy Statements");
    }

    @Override
    Verdict judge(Analysed analysed) {
        Volume volume = analysed.found().volume();
        Period period = analysed.found().period();
        double least = Math.max(LEAST_MESSAGES, period == null ? 0 : LEAST_PER_SECOND * (period.nanos() / 1e9));
        // The list has the highest count first, so these are its first rows.
        long noisy = volume.noisiest().stream()
                .filter(statement -> statement.share() >= LEAST_SHARE && statement.count() >= least)
                .count();
        if (noisy == 0) {
            return Verdict.ok("No statement fills the recording.");
        }
        List<String> findings = StatementSections.noisiest(volume).rows().stream()
                .limit(noisy)
                .map(Section.Row::text)
                .toList();
        long messages = volume.noisiest().stream()
                .limit(noisy)
                .mapToLong(Volume.Noisy::count)
                .sum();
        return new Verdict(
                Severity.INFO,
                Section.count(noisy, "statement") + " wrote " + messages + " of " + volume.total() + " messages.",
                findings);
    }
}
