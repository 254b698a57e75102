package dev.odbg.jmc.items;

import dev.odbg.events.message.Body;
import dev.odbg.events.settings.EventNames;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.decode.ChunkFacts;
import dev.odbg.tools.decode.EventDecoders;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.select.Line;
import dev.odbg.tools.select.Prefixes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.unit.IUnit;
import org.openjdk.jmc.common.unit.UnitLookup;

/** The events of one chunk that are of use to the analysis. Only the chunk says which JVM an event is from. */
final class LoadedChunk implements Origin {
    private final Map<LoadedType, List<IItem>> events = new LinkedHashMap<>();
    private final ChunkFacts facts = new ChunkFacts();
    private final Prefixes prefixes = new Prefixes(facts::prefix);
    private Period period = new Period(0, 0);
    private long unreadableFacts;

    private LoadedChunk() {}

    /**
     * Returns the chunks, by their start. Mission Control mixes their events, but each duration is still in the ticks of
     * its chunk, a unit of which each chunk has an instance of its own. Events without a duration form one more chunk.
     */
    static List<LoadedChunk> split(IItemCollection items) {
        IdentityHashMap<IType<IItem>, LoadedType> types = new IdentityHashMap<>();
        IdentityHashMap<@Nullable IUnit, LoadedChunk> byTicks = new IdentityHashMap<>();
        for (IItemIterable some : items) {
            LoadedType type = types.computeIfAbsent(some.getType(), LoadedType::new);
            if (type.isOfUse()) {
                for (IItem event : some) {
                    byTicks.computeIfAbsent(type.ticksOf(event), ticks -> new LoadedChunk())
                            .events
                            .computeIfAbsent(type, key -> new ArrayList<>())
                            .add(event);
                }
            }
        }
        @SuppressWarnings("deprecation") // Nothing else gives the bounds of the chunks.
        List<Period> ranges = items.getUnfilteredTimeRanges().stream()
                .map(range -> new Period(
                        range.getStart().clampedLongValueIn(UnitLookup.EPOCH_NS),
                        range.getEnd().clampedLongValueIn(UnitLookup.EPOCH_NS)))
                .toList();
        for (LoadedChunk chunk : byTicks.values()) {
            chunk.readFacts();
            chunk.findPeriod(ranges);
        }
        return byTicks.values().stream()
                .sorted(Comparator.comparingLong(chunk -> chunk.period.from()))
                .toList();
    }

    ChunkFacts facts() {
        return facts;
    }

    Period period() {
        return period;
    }

    @Override
    public ProcessId process() {
        return facts.process();
    }

    @Override
    public Line show(Message message) {
        return new Line(message, prefixes.of(message, message.field().asDebug()), message.text(Body.AS_RECORDED), true);
    }

    /** Gives the handler the messages and scopes, and returns how many events of any kind are damaged. */
    long readAll(EventHandler handler) throws InterruptedException {
        return unreadableFacts + read(LoadedType::isMessageOrScope, path -> true, handler);
    }

    /** Gives the handler at least the messages of the wanted scopes, and those without one. */
    void readMessages(Predicate<String> scopes, EventHandler handler) throws InterruptedException {
        read(LoadedType::isMessage, scopes, handler);
    }

    void readWaits(EventHandler handler) throws InterruptedException {
        read(type -> !type.isOwn() && !type.is(EventNames.DATA_LOSS), path -> true, handler);
    }

    private long read(Predicate<LoadedType> types, Predicate<String> scopes, EventHandler handler)
            throws InterruptedException {
        ChunkFacts again = new ChunkFacts();
        EventDecoders decoders = new EventDecoders(again, handler);
        for (Map.Entry<LoadedType, List<IItem>> ofType : events.entrySet()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LoadedType type = ofType.getKey();
            if (types.test(type)) {
                ofType.getValue().stream().filter(type.inScopes(scopes)).forEach(type.into(decoders));
            }
        }
        return again.unreadable();
    }

    private void readFacts() {
        EventDecoders decoders = new EventDecoders(facts, new EventHandler(message -> {}, null, null));
        events.forEach((type, ofType) -> {
            if (!type.isMessageOrScope()) {
                Consumer<IItem> sink = type.into(decoders);
                for (IItem event : ofType) {
                    try {
                        sink.accept(event);
                    } catch (RuntimeException damagedValue) {
                        unreadableFacts++;
                    }
                }
            }
        });
    }

    /** Mission Control knows the chunks' periods, but not whose each is. A filter event begins and ends each chunk. */
    private void findPeriod(Collection<Period> ranges) {
        LongSummaryStatistics times = events.entrySet().stream()
                .filter(ofType -> ofType.getKey().is(EventNames.FILTER))
                .flatMapToLong(ofType -> ofType.getValue().stream().mapToLong(ofType.getKey()::startOf))
                .summaryStatistics();
        if (times.getCount() > 0) {
            period = ranges.stream()
                    .filter(range -> range.overlaps(times.getMin(), times.getMax()))
                    .min(Comparator.comparingLong(
                            range -> Math.abs(range.from() - times.getMin()) + Math.abs(range.to() - times.getMax())))
                    .orElse(new Period(times.getMin(), times.getMax()));
        }
    }
}
