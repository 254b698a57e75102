package dev.odbg.jmc.items;

import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.offload.Step;
import dev.odbg.tools.analysis.source.Circumstances;
import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.source.Part;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.decode.Wait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.openjdk.jmc.common.item.IItemCollection;

/** Gives the analysis a loaded recording, each chunk as one part. It needs none of the columns that odbg adds. */
public final class LoadedEvents implements EventSource {
    private record TimedStep(long time, Step step) {}

    private final List<LoadedChunk> chunks;
    private final RecordingFacts facts = new RecordingFacts();
    private long unreadable;

    public LoadedEvents(IItemCollection items) {
        chunks = LoadedChunk.split(items);
        chunks.forEach(chunk -> facts.add("Recording", chunk.period(), chunk.facts()));
    }

    public RecordingFacts facts() {
        return facts;
    }

    /** Whether a newer odbg recorded some of it, in a format that this one would misread. */
    public boolean isTooNew() {
        return chunks.stream().anyMatch(chunk -> chunk.facts().isTooNew());
    }

    /** Returns how many events the analysis found damaged. */
    public long unreadable() {
        return unreadable;
    }

    @Override
    public Circumstances readSelected(Function<Origin, Part> parts, Consumer<Step> deviceWork)
            throws InterruptedException {
        List<TimedStep> steps = new ArrayList<>();
        for (LoadedChunk chunk : chunks) {
            Part part = parts.apply(chunk);
            Supplier<ProcessId> process = chunk::process;
            Consumer<Message> messages = part.events().onMessage().andThen(message -> {
                Step step = Step.of(message, process);
                if (step != null) {
                    steps.add(new TimedStep(message.time(), step));
                }
            });
            unreadable += chunk.readAll(new EventHandler(messages, part.events().onScope(), null));
            part.onEnd().accept(chunk);
        }
        steps.sort(Comparator.comparingLong(TimedStep::time));
        steps.forEach(timed -> deviceWork.accept(timed.step()));
        boolean whole = facts.isUnbroken() && facts.losses().isEmpty() && unreadable == 0;
        return new Circumstances(whole, facts.selections(), facts.held());
    }

    /** Gives those of all periods, which spares the analysis a search in earlier parts. */
    @Override
    public void readAround(List<Period> periods, Set<String> requests, boolean unscoped, Function<Origin, Part> parts)
            throws InterruptedException {
        if (requests.isEmpty() && !unscoped) {
            return;
        }
        for (LoadedChunk chunk : chunks) {
            Part part = parts.apply(chunk);
            chunk.readMessages(path -> requests.contains(ScopePath.root(path)), part.events());
            part.onEnd().accept(chunk);
        }
    }

    @Override
    public void readWaits(List<Period> periods, BiConsumer<ProcessId, Wait> waits) throws InterruptedException {
        if (periods.isEmpty()) {
            return;
        }
        for (LoadedChunk chunk : chunks) {
            ProcessId process = chunk.process();
            chunk.readWaits(new EventHandler(message -> {}, null, wait -> waits.accept(process, wait)));
        }
    }

    @Override
    public Map<ProcessId, List<Period>> pauses(List<Period> periods) {
        return facts.pauses();
    }
}
