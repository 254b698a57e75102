package dev.odbg.jmc.rules;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RunnableFuture;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.util.IPreferenceValueProvider;
import org.openjdk.jmc.common.util.TypedPreference;
import org.openjdk.jmc.flightrecorder.rules.IResult;
import org.openjdk.jmc.flightrecorder.rules.IResultValueProvider;
import org.openjdk.jmc.flightrecorder.rules.IRule;
import org.openjdk.jmc.flightrecorder.rules.ResultBuilder;
import org.openjdk.jmc.flightrecorder.rules.Severity;
import org.openjdk.jmc.flightrecorder.rules.TypedResult;
import org.openjdk.jmc.flightrecorder.rules.util.RulesToolkit;

/** A rule that presents a part of odbg's analysis. */
abstract class OdbgRule implements IRule {
    private final String id;
    private final String name;

    OdbgRule(String id, String name) {
        this.id = id;
        this.name = name;
    }

    abstract Verdict judge(Analysed analysed);

    @Override
    public final RunnableFuture<IResult> createEvaluation(
            IItemCollection items, IPreferenceValueProvider preferences, IResultValueProvider otherResults) {
        return new FutureTask<>(() -> {
            Verdict verdict;
            try {
                verdict = judge(Analyses.of(items));
            } catch (Analyses.NotApplicable e) {
                verdict = new Verdict(Severity.NA, String.valueOf(e.getMessage()), List.of());
            } catch (RuntimeException | LinkageError e) {
                // Cryostat would drop its whole report for one rule that throws.
                verdict = new Verdict(Severity.NA, "odbg could not analyse the recording: " + e, List.of());
            }
            return Results.fill(ResultBuilder.createFor(this, preferences), verdict)
                    .build();
        });
    }

    @Override
    public final String getId() {
        return id;
    }

    @Override
    public final String getName() {
        return name;
    }

    /** The page names this topic, and so shows the results. */
    @Override
    public final String getTopic() {
        return "odbg";
    }

    /** No one type is in every recording: each debug type has its own. */
    @Override
    public final Map<String, RulesToolkit.EventAvailability> getRequiredEvents() {
        return Map.of();
    }

    @Override
    public final Collection<TypedPreference<?>> getConfigurationAttributes() {
        return List.of();
    }

    @Override
    public final Collection<TypedResult<?>> getResults() {
        return Results.keys();
    }
}
