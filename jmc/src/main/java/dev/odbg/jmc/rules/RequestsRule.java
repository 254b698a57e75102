package dev.odbg.jmc.rules;

import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.report.FailureText;
import dev.odbg.tools.report.RequestSection;
import dev.odbg.tools.report.Section;
import java.util.List;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** One request of each kind that failed or was slow, with where its time went. */
public final class RequestsRule extends OdbgRule {
    public RequestsRule() {
        super("odbg.Requests", "odbg Failed and Slow Requests");
    }

    @Override
    Verdict judge(Analysed analysed) {
        RequestFindings requests = analysed.found().requests();
        if (requests.failed() + requests.slow() == 0) {
            return Verdict.ok("No request failed or was slow.");
        }
        Section section = new RequestSection(new FailureText(List.of())).of(requests);
        return new Verdict(
                requests.failed() > 0 ? Severity.WARNING : Severity.INFO,
                section.title() + ".",
                Verdict.listed(section).toList());
    }
}
