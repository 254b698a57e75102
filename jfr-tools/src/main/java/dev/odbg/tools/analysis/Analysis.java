package dev.odbg.tools.analysis;

import dev.odbg.events.filter.Selection;
import dev.odbg.tools.analysis.error.ErrorLeads;
import dev.odbg.tools.analysis.offload.Doubt;
import dev.odbg.tools.analysis.offload.OffloadAnalysis;
import dev.odbg.tools.analysis.request.RequestFindings;
import dev.odbg.tools.analysis.request.Requests;
import dev.odbg.tools.analysis.source.Circumstances;
import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.source.Part;
import dev.odbg.tools.analysis.statement.Skipped;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the selected events once to count them, and those around the main failures again to explain these. */
public final class Analysis {
    private final EventSource source;
    private final Tally total = new Tally();
    private final OffloadAnalysis offload = new OffloadAnalysis();
    private final Set<ProcessId> processes = new HashSet<>();

    private Analysis(EventSource source) {
        this.source = source;
    }

    /** Explains at most so many requests, and so many errors. Each more can cost the reading of more events. */
    public static Diagnosis run(EventSource source, int mostExplained) throws IOException, InterruptedException {
        return new Analysis(source).run(mostExplained);
    }

    /** Finds only the failed and slow requests, which takes far less reading. */
    public static RequestFindings requests(EventSource source, int mostExplained)
            throws IOException, InterruptedException {
        Analysis analysis = new Analysis(source);
        source.readFailures(analysis::tally);
        Requests requests = new Requests(analysis.total.requests, source, mostExplained);
        source.readAround(requests.periods(analysis.processes), requests.ids(), false, requests::part);
        return requests.finish(source);
    }

    private Diagnosis run(int mostExplained) throws IOException, InterruptedException {
        Circumstances circumstances = source.readSelected(this::tally, offload::take);
        Requests requests = new Requests(total.requests, source, mostExplained);
        ErrorLeads leads = new ErrorLeads(total.errors.ranked(), mostExplained, requests::startOf);
        source.readAround(
                Stream.concat(requests.periods(processes).stream(), leads.periods().stream())
                        .toList(),
                Stream.concat(requests.ids().stream(), leads.requests().stream())
                        .collect(Collectors.toCollection(LinkedHashSet::new)),
                leads.needsUnscoped(),
                origin -> both(requests.part(origin), leads.part(origin)));
        RequestFindings explained = requests.finish(source);
        Map<ProcessId, List<Period>> pauses = source.pauses(total.timings.slowest());
        Skipped skipped = total.skipped.skipped();
        boolean whole = circumstances.whole() && !offload.lacksStart();
        Doubt doubt = whole ? doubt(circumstances, skipped) : Doubt.PART_MISSING;
        return new Diagnosis(
                explained,
                leads.finish(source),
                total.notices.ranked(),
                total.first <= total.last ? new Period(total.first, total.last) : null,
                whole,
                circumstances,
                total.counts.volume(circumstances.selections().stream().reduce(Selection.NOTHING, Selection::union)),
                skipped,
                total.losses.notes(),
                total.timings.byTotalTime(pauses),
                pauses,
                total.transfers.findings(),
                offload.findings(doubt),
                doubt);
    }

    private Part tally(Origin origin) {
        Tally tally = new Tally();
        Tally.Counter counter = new Tally.Counter(tally, origin);
        return new Part(
                new EventHandler(message -> message.body().accept(counter, message), tally.requests::addScope, null),
                known -> {
                    processes.add(known.process());
                    total.addAll(tally, known);
                });
    }

    private static Part both(Part one, Part other) {
        return new Part(
                new EventHandler(one.events().onMessage().andThen(other.events().onMessage()), null, null),
                one.onEnd().andThen(other.onEnd()));
    }

    /** Returns why a recording that was read whole may still lack some of what the program did, or null. */
    private static @Nullable Doubt doubt(Circumstances circumstances, Skipped skipped) {
        if (!circumstances.held().isEmpty() || !skipped.statements().isEmpty()) {
            return Doubt.HELD_OR_SKIPPED;
        }
        long inForce = circumstances.selections().stream()
                .filter(selection -> !selection.isEmpty())
                .count();
        return inForce > 1 ? Doubt.FILTER_CHANGED : null;
    }
}
