package dev.odbg.tools.analysis.request;

import dev.odbg.events.message.Content;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.error.ErrorKey;
import dev.odbg.tools.analysis.statement.Ranking;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Collects the marks of failed and slow requests. When there are too many, it keeps the longest of each kind. */
public final class RequestMarks {
    private static final int MOST_MARKS = 60_000;

    private final List<Mark> marks = new ArrayList<>();

    /** Repeats of an error share one, which is far larger than a mark. */
    private final Map<Mark.Fault, Mark.Fault> faults = new HashMap<>();

    /** In a storm, most requests release nothing. Those that did make the better examples. */
    private final Set<String> withoutDetail = new HashSet<>();

    private long forgottenFailed;
    private long forgottenSlow;

    public void addScope(EndedScope scope) {
        add(new Mark(scope.root(), ProcessId.UNKNOWN, new Period(scope.start(), scope.end()), scope, null));
    }

    public void addError(Message message, ErrorKey key) {
        if (message.scope() != null) {
            Period moment = new Period(message.time(), message.time());
            add(new Mark(
                    ScopePath.root(message.scope()),
                    ProcessId.UNKNOWN,
                    moment,
                    null,
                    faults.computeIfAbsent(new Mark.Fault(key.family(), key.hasException()), Function.identity())));
        }
    }

    /** Takes any of odbg's own notes. */
    public void addNote(Message message, Content note) {
        if (message.scope() != null
                && note.message().equals(OwnMessages.WITHHELD)
                && withoutDetail.size() < 2 * MOST_MARKS) {
            withoutDetail.add(ScopePath.root(message.scope()));
        }
    }

    public void addAll(RequestMarks part, ProcessId process) {
        // The scopes of a log are its ranks.
        if (!process.isLog()) {
            withoutDetail.addAll(part.withoutDetail);
            part.marks.forEach(mark -> add(mark.in(process)));
            forgottenFailed += part.forgottenFailed;
            forgottenSlow += part.forgottenSlow;
        }
    }

    /** Returns how many failed requests, or else how many that were only slow, {@link #troubles} lacks. */
    long forgotten(boolean failed) {
        return failed ? forgottenFailed : forgottenSlow;
    }

    /** Joins the marks into requests, those with detail and then the longest first. One id can stand for several, one after the other. */
    List<Trouble> troubles() {
        marks.sort(Comparator.comparing(Mark::id)
                .thenComparingLong(mark -> mark.period().from())
                .thenComparingLong(mark -> -mark.period().to()));
        List<Trouble> troubles = new ArrayList<>();
        Trouble current = null;
        for (Mark mark : marks) {
            if (current != null && current.id.equals(mark.id()) && current.claims(mark)) {
                current.add(mark);
            } else {
                current = new Trouble(mark);
                troubles.add(current);
            }
        }
        troubles.sort(Comparator.comparing((Trouble trouble) -> withoutDetail.contains(trouble.id))
                .thenComparingLong(trouble -> -trouble.marked().nanos())
                .thenComparingLong(trouble -> trouble.marked().from()));
        return troubles;
    }

    private void add(Mark mark) {
        marks.add(mark);
        if (marks.size() == MOST_MARKS) {
            forgetHalf();
        }
    }

    private void forgetHalf() {
        List<Trouble> ranked = Ranking.inTurns(troubles(), Trouble::kind);
        // More marks of the newest may yet come, and would count as further requests.
        Set<Trouble> troubles = ranked.stream()
                .sorted(Comparator.comparingLong(trouble -> -trouble.marked().to()))
                .limit(MOST_MARKS / 20)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        troubles.addAll(ranked);
        marks.clear();
        faults.clear();
        for (Trouble trouble : troubles) {
            if (marks.size() < MOST_MARKS / 2) {
                trouble.marks().forEach(marks::add);
                continue;
            }
            withoutDetail.remove(trouble.id);
            if (trouble.failed()) {
                forgottenFailed++;
            } else {
                forgottenSlow++;
            }
        }
    }
}
