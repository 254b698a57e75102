package dev.odbg.tools.read;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.jfr.FilterEvent;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.terminal.Findings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds up the facts of the chunks that were read. */
public final class Overview {
    private final Map<String, Selection> selections = new LinkedHashMap<>();
    private final Map<String, ChunkFacts.Loss> losses = new LinkedHashMap<>();
    private final Map<String, List<ChunkFacts.Pause>> pauses = new LinkedHashMap<>();
    private final Map<String, Boolean> startsByJvm = new HashMap<>();
    private long messages;

    public void add(Chunk chunk, ChunkFacts facts) {
        messages += facts.messages();
        pauses.computeIfAbsent(facts.jvm(), jvm -> new ArrayList<>()).addAll(facts.pauses);
        if (!facts.jvm().isEmpty()) {
            startsByJvm.putIfAbsent(facts.jvm(), chunk.start() / 1_000_000 <= facts.firstUseMillis);
        }
        selections.putAll(facts.selections);
        if (facts.loss() != null) {
            losses.merge(chunk.source().name(), facts.loss(), ChunkFacts.Loss::plus);
        }
    }

    public long messages() {
        return messages;
    }

    public Collection<Selection> selections() {
        return selections.values();
    }

    /** Returns the pauses for garbage collection, by JVM. */
    public Map<String, List<ChunkFacts.Pause>> pauses() {
        return pauses;
    }

    /** Whether each JVM's chunks reach back to its first use of odbg. */
    public boolean hasStart() {
        return !startsByJvm.containsValue(false);
    }

    /** Whether it all came from logs, which have no clock. */
    public boolean isImported() {
        return startsByJvm.keySet().equals(Set.of(FilterEvent.IMPORTED));
    }

    public void reportLoss(Findings findings) {
        losses.forEach((source, loss) -> findings.damage(source + ": JFR could not keep up, and dropped at least "
                + loss.bytesAtLeast() + " bytes of events between " + Instant.EPOCH.plusNanos(loss.first()) + " and "
                + Instant.EPOCH.plusNanos(loss.last()) + " (jdk.DataLoss)"));
    }
}
