package dev.odbg.tools.decode;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.input.Chunk;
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
    private final Map<ProcessId, List<ChunkFacts.Pause>> pauses = new LinkedHashMap<>();
    private final Map<String, Boolean> startsByJvm = new HashMap<>();
    private final Map<String, Long> endsByJvm = new HashMap<>();
    private final Map<String, Thinned> thinned = new LinkedHashMap<>();
    private final List<String> gaps = new ArrayList<>();
    private long messages;

    public void add(Chunk chunk, ChunkFacts facts) {
        messages += facts.messages;
        addPauses(facts.process(), facts.pauses);
        if (!facts.jvm().isEmpty()) {
            startsByJvm.putIfAbsent(facts.jvm(), chunk.start() / 1_000_000 <= facts.firstUseMillis);
        }
        if (!facts.jvm().isEmpty() && !facts.jvm().equals(FilterEvent.IMPORTED)) {
            selections.addAll(facts.selections);
            holds.addAll(facts.holds);
            Long end = endsByJvm.put(facts.jvm(), chunk.end());
            if (end != null && chunk.start() - end > SHORTEST_GAP_NANOS) {
                gaps.add(chunk.source().name() + ": process " + facts.pid + " has nothing from "
                        + Instant.EPOCH.plusNanos(end) + " to " + Instant.EPOCH.plusNanos(chunk.start())
                        + "; it was not recording, or a chunk is missing");
            }
        }
        if (chunk.header().failuresOnly()) {
            thinned.put(facts.jvm(), new Thinned(chunk.source().name(), facts.pid, chunk.end(), false));
        } else {
            thinned.computeIfPresent(
                    facts.jvm(),
                    (jvm, before) -> before.followed()
                            ? before
                            : new Thinned(chunk.source().name(), before.pid(), chunk.start(), true));
        }
        if (facts.loss != null) {
            losses.merge(chunk.source().name(), facts.loss, ChunkFacts.Loss::plus);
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
    public Map<ProcessId, List<ChunkFacts.Pause>> pauses() {
        return pauses;
    }

    public void addPauses(RecordingFacts other) {
        other.pauses.forEach(this::addPauses);
    }

    private void addPauses(ProcessId process, List<ChunkFacts.Pause> more) {
        pauses.computeIfAbsent(process, key -> new ArrayList<>()).addAll(more);
    }

    /** Whether each JVM's chunks reach back to its first use of odbg, without a gap. */
    public boolean isUnbroken() {
        return !startsByJvm.containsValue(false) && gaps.isEmpty() && thinned.isEmpty();
    }

    public void reportLossAndGaps(Findings findings) {
        thinned.values().forEach(each -> findings.note(each.source() + ": " + each.sentence()));
        gaps.forEach(findings::note);
        losses.forEach((source, loss) -> findings.damage(source + ": JFR could not keep up, and dropped at least "
                + loss.bytesAtLeast() + " bytes of events between " + Instant.EPOCH.plusNanos(loss.first()) + " and "
                + Instant.EPOCH.plusNanos(loss.last()) + " (jdk.DataLoss)"));
    }
}
