package dev.odbg.jmc.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.rules.ResultBuilder;
import org.openjdk.jmc.flightrecorder.rules.TypedCollectionResult;
import org.openjdk.jmc.flightrecorder.rules.TypedResult;

/**
 * Puts a verdict into a result. A result's sentences are templates, in which Mission Control replaces one {@code {key}}
 * after the other, even where an earlier value brought it in. So recorded text goes only into values, and each key has a
 * single backslash, which no {@link InertText} can spell.
 */
final class Results {
    private static final int MOST_FINDINGS = 4 * Verdict.MOST_OF_A_SORT;

    private static final TypedResult<String> SUMMARY =
            new TypedResult<>("odbg\\summary", "Summary", "What was found", UnitLookup.PLAIN_TEXT, String.class);

    /** Each finding has keys of its own, since a text report would put one long list on a single line. */
    private static final List<Keys> FINDINGS =
            IntStream.range(0, MOST_FINDINGS).mapToObj(Keys::numbered).toList();

    private record Keys(TypedResult<String> heading, TypedCollectionResult<String> details) {
        static Keys numbered(int number) {
            return new Keys(
                    new TypedResult<>(
                            "odbg\\heading" + number, "Finding", "One finding", UnitLookup.PLAIN_TEXT, String.class),
                    new TypedCollectionResult<>(
                            "odbg\\details" + number, "Details", "Its details", UnitLookup.PLAIN_TEXT, String.class));
        }
    }

    private Results() {}

    static Collection<TypedResult<?>> keys() {
        List<TypedResult<?>> keys = new ArrayList<>(List.of(TypedResult.SCORE, SUMMARY));
        FINDINGS.forEach(finding -> keys.addAll(List.of(finding.heading(), finding.details())));
        return keys;
    }

    static ResultBuilder fill(ResultBuilder result, Verdict verdict) {
        StringJoiner explanation = new StringJoiner("\n");
        for (int i = 0; i < Math.min(MOST_FINDINGS, verdict.findings().size()); i++) {
            Keys keys = FINDINGS.get(i);
            List<String> lines = verdict.findings()
                    .get(i)
                    .lines()
                    .map(line -> InertText.of(line.strip()))
                    .toList();
            // HTML has no other line break than a list, so a finding of one line becomes a list of one item.
            if (lines.size() > 1) {
                result.addResult(keys.heading(), lines.get(0));
                explanation.add(place(keys.heading()));
                lines = lines.stream().skip(1).map(line -> " " + line).toList();
            }
            result.addResult(keys.details(), lines);
            explanation.add(place(keys.details()));
        }
        return result.setSeverity(verdict.severity())
                // Without a score, the JSON report is not JSON.
                .addResult(
                        TypedResult.SCORE,
                        UnitLookup.NUMBER_UNITY.quantity(verdict.severity().getLimit()))
                .addResult(SUMMARY, InertText.of(verdict.summary()))
                .setSummary(place(SUMMARY))
                .setExplanation(explanation.toString());
    }

    private static String place(TypedResult<?> key) {
        return "{" + key.getIdentifier() + "}";
    }
}
