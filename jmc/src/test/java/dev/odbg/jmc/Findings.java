package dev.odbg.jmc;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.flightrecorder.rules.IResult;
import org.openjdk.jmc.flightrecorder.rules.ResultProvider;
import org.openjdk.jmc.flightrecorder.rules.ResultToolkit;
import org.openjdk.jmc.flightrecorder.rules.RuleRegistry;
import org.openjdk.jmc.flightrecorder.rules.Severity;
import org.openjdk.jmc.flightrecorder.rules.util.RulesToolkit;

/** One rule's result, as plain text. */
record Findings(Severity severity, String summary, String explanation) {
    /** Runs the rules that are on the class path, as Mission Control's reports and Cryostat do, and keys them by id. */
    static Map<String, Findings> of(IItemCollection items) throws InterruptedException, ExecutionException {
        Map<String, Findings> all = new TreeMap<>();
        ResultProvider forOtherRules = new ResultProvider();
        for (var future : RulesToolkit.evaluateParallel(RuleRegistry.getRules(), items, null, 0)
                .values()) {
            IResult result = future.get();
            forOtherRules.addResults(result);
            all.put(
                    result.getRule().getId(),
                    new Findings(
                            result.getSeverity(),
                            ResultToolkit.populateMessage(result, result.getSummary(), false),
                            ResultToolkit.populateMessage(result, result.getExplanation(), false)));
        }
        return all;
    }
}
