package dev.odbg.tools.read;

import dev.odbg.events.filter.Selection;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.terminal.Findings;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Adds up the facts of the chunks that were read. */
public final class Overview {
    private final Map<String, Selection> selections = new LinkedHashMap<>();
    private final Map<String, ChunkFacts.Loss> losses = new LinkedHashMap<>();
    private long messages;

    public void add(Chunk chunk, ChunkFacts facts) {
        messages += facts.messages();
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

    public void reportLoss(Findings findings) {
        losses.forEach((source, loss) -> findings.damage(source + ": JFR could not keep up, and dropped at least "
                + loss.bytesAtLeast() + " bytes of events between " + Instant.EPOCH.plusNanos(loss.first()) + " and "
                + Instant.EPOCH.plusNanos(loss.last()) + " (jdk.DataLoss)"));
    }
}
