package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.offload.OffloadFindings;
import dev.odbg.tools.report.OffloadSections;
import dev.odbg.tools.report.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** The work on devices that could be saved, and what was never unmapped. */
public final class MappingsRule extends OdbgRule {
    public MappingsRule() {
        super("odbg.Mappings", "odbg Wasted and Leaked Mappings");
    }

    @Override
    Verdict judge(Analysed analysed) {
        OffloadFindings offload = analysed.found().offload();
        if (offload.waste().isEmpty() && offload.stillMapped().isEmpty()) {
            return Verdict.ok("No mapping was wasted or left at the end.");
        }
        OffloadSections sections = new OffloadSections(offload);
        List<String> findings = new ArrayList<>(Verdict.listed(sections.waste()).toList());
        StringJoiner summary = new StringJoiner("; ", "", ".");
        if (!offload.waste().isEmpty()) {
            summary.add(Section.count(offload.waste().size(), "case") + " of wasted work");
        }
        if (!offload.stillMapped().isEmpty()) {
            Section mapped = sections.stillMapped();
            summary.add(Section.count(offload.stillMapped().size(), "entry") + " still mapped at the end");
            findings.add(mapped.title() + "\n"
                    + String.join("\n", Verdict.listed(mapped).toList()));
        }
        // A mapping is not yet a leak if the program was still running.
        boolean sure = offload.waste().stream().anyMatch(waste -> waste.doubt() == null);
        return new Verdict(sure ? Severity.WARNING : Severity.INFO, summary.toString(), findings);
    }
}
