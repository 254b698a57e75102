package dev.odbg.tools.decode;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.terminal.Findings;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Adds up the facts of the chunks that were read. */
public final class RecordingFacts {
    /** A process has only its failures up to this time. {@code followed} is whether a whole chunk was read after it. */
    public record Thinned(String source, long pid, long until, boolean followed) {
        public String sentence() {
            String time = new Timestamps(ZoneId.systemDefault()).format(until);
            return "process " + pid
                    + (followed
                            ? " is complete from " + time + "; before that,"
                            : " is not complete before " + time + ";")
                    + " only failures were kept (ODBG_MAX_SIZE)";
        }
    }

    private static final long SHORTEST_GAP_NANOS = 1_000_000;

    private final Set<Selection> selections = new LinkedHashSet<>();
    private final Set<Filter> holds = new LinkedHashSet<>();
    private final Map<String, ChunkFacts.Loss> losses = new LinkedHashMap<>();
    private final Map<ProcessId, List<Period>> pauses = new LinkedHashMap<>();
    private final Map<String, Boolean> startsByJvm = new HashMap<>();
    private final Map<String, Long> endsByJvm = new HashMap<>();
    private final Map<String, Thinned> thinned = new LinkedHashMap<>();
    private final List<String> gaps = new ArrayList<>();
    private long messages;

    /** Takes the chunks in the order of their starts. {@code source} is what the sentences call this one's file. */
    public void add(String source, Period chunk, ChunkFacts facts) {
        messages += facts.messages;
        addPauses(facts.process(), facts.pauses);
        if (!facts.jvm().isEmpty()) {
            startsByJvm.putIfAbsent(facts.jvm(), chunk.from() / 1_000_000 <= facts.firstUseMillis);
        }
        if (!facts.jvm().isEmpty() && !facts.jvm().equals(FilterEvent.IMPORTED)) {
            selections.addAll(facts.selections);
            holds.addAll(facts.holds);
            Long end = endsByJvm.put(facts.jvm(), chunk.to());
            if (end != null && chunk.from() - end > SHORTEST_GAP_NANOS) {
                gaps.add(source + ": process " + facts.process().pid() + " has nothing from "
                        + Instant.EPOCH.plusNanos(end) + " to " + Instant.EPOCH.plusNanos(chunk.from())
                        + "; it was not recording, or a chunk is missing");
            }
        }
        if (facts.failuresOnly) {
            thinned.put(facts.jvm(), new Thinned(source, facts.process().pid(), chunk.to(), false));
        } else {
            thinned.computeIfPresent(
                    facts.jvm(),
                    (jvm, before) ->
                            before.followed() ? before : new Thinned(source, before.pid(), chunk.from(), true));
        }
        if (facts.loss != null) {
            losses.merge(source, facts.loss, ChunkFacts.Loss::plus);
        }
    }

    public Collection<Thinned> thinned() {
        return thinned.values();
    }

    public long messages() {
        return messages;
    }

    public Collection<Selection> selections() {
        return selections;
    }

    /** Returns what was held at any time, of which only the releases were recorded. */
    public Selection held() {
        return new Selection(List.copyOf(holds), 0, false);
    }

    /** Returns the pauses for garbage collection. */
    public Map<ProcessId, List<Period>> pauses() {
        return pauses;
    }

    /** Returns them in the order of their first chunks. */
    public Set<ProcessId> processes() {
        return pauses.keySet();
    }

    public void addPauses(RecordingFacts other) {
        other.pauses.forEach(this::addPauses);
    }

    private void addPauses(ProcessId process, List<Period> more) {
        pauses.computeIfAbsent(process, key -> new ArrayList<>()).addAll(more);
    }

    /** Whether each JVM's chunks reach back to its first use of odbg, without a gap. */
    public boolean isUnbroken() {
        return !startsByJvm.containsValue(false) && gaps.isEmpty() && thinned.isEmpty();
    }

    /** Returns a sentence for each time of which a process has only its failures, or nothing. */
    public List<String> omissions() {
        return Stream.concat(
                        thinned.values().stream().map(each -> each.source() + ": " + each.sentence()), gaps.stream())
                .toList();
    }

    /** Returns a sentence for each file from which JFR dropped events. */
    public List<String> losses() {
        List<String> sentences = new ArrayList<>();
        losses.forEach((source, loss) -> sentences.add(source + ": JFR could not keep up, and dropped at least "
                + loss.bytesAtLeast() + " bytes of events between " + Instant.EPOCH.plusNanos(loss.first()) + " and "
                + Instant.EPOCH.plusNanos(loss.last()) + " (jdk.DataLoss)"));
        return sentences;
    }

    public void reportLossAndGaps(Findings findings) {
        omissions().forEach(findings::note);
        losses().forEach(findings::damage);
    }
}
