package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.statement.LossNotes;
import dev.odbg.tools.analysis.statement.Skipped;
import dev.odbg.tools.report.RecordingSection;
import dev.odbg.tools.report.Section;
import dev.odbg.tools.report.StatementSections;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** What the recording lacks: by accident, which is a warning, or because of a limit or a pause between recordings. */
public final class LostMessagesRule extends OdbgRule {
    public LostMessagesRule() {
        super("odbg.LostMessages", "odbg Lost Messages");
    }

    @Override
    Verdict judge(Analysed analysed) {
        List<LossNotes.Note> notes = analysed.found().lossNotes();
        Skipped skipped = analysed.found().skipped();
        List<String> findings = new ArrayList<>(analysed.dropped());
        if (analysed.unreadable() > 0) {
            findings.add(Section.count(analysed.unreadable(), "damaged event") + " could not be read");
        }
        boolean byAccident = !findings.isEmpty() || notes.stream().anyMatch(LossNotes.Note::warning);
        notes.stream().limit(Verdict.MOST_OF_A_SORT).map(RecordingSection::text).forEach(findings::add);
        analysed.omissions().stream().limit(Verdict.MOST_OF_A_SORT).forEach(findings::add);
        if (skipped.total() > 0) {
            Section section = StatementSections.skipped(skipped);
            findings.add(section.title() + "\n"
                    + String.join("\n", Verdict.listed(section).toList()));
        }
        if (findings.isEmpty()) {
            return Verdict.ok("The recording tells of no message that was lost or skipped.");
        }
        return byAccident
                ? new Verdict(Severity.WARNING, "Messages were lost.", findings)
                : new Verdict(Severity.INFO, "Messages were skipped or not kept.", findings);
    }
}
