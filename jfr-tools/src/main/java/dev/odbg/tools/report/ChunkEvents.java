package dev.odbg.tools.report;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.analysis.offload.Step;
import dev.odbg.tools.analysis.source.Circumstances;
import dev.odbg.tools.analysis.source.EventSource;
import dev.odbg.tools.analysis.source.Origin;
import dev.odbg.tools.analysis.source.Part;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.EndedScope;
import dev.odbg.tools.decode.EventHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.Period;
import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.RecordingFacts;
import dev.odbg.tools.decode.Wait;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.Line;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import dev.odbg.tools.sieve.Wanted;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives the analysis the events of chunks, each chunk as one part. */
final class ChunkEvents implements EventSource {
    private final QueryRunner runner;
    private final Query query;
    private final List<Chunk> all;
    private final List<Chunk> inRange;
    private final Report.@Nullable Alongside alongside;
    private final ChunkWaits waits;
    private final Set<Chunk> readAround = new HashSet<>();
    private final Set<Chunk> withKnownPauses;
    private RecordingFacts facts = new RecordingFacts();

    ChunkEvents(QueryRunner runner, List<Chunk> all, Report.@Nullable Alongside alongside) {
        this.runner = runner;
        this.query = runner.query();
        this.all = all;
        this.inRange = query.chunksInRange(all);
        this.alongside = alongside;
        this.waits = new ChunkWaits(runner.reader());
        this.withKnownPauses = new HashSet<>(inRange);
    }

    RecordingFacts facts() {
        return facts;
    }

    @Override
    public Circumstances readSelected(Function<Origin, Part> parts, Consumer<Step> deviceWork)
            throws IOException, InterruptedException {
        LongPredicate inWindow = runner.windows(all);
        try (StepOrder steps = new StepOrder(inRange, deviceWork)) {
            facts = runner.reader().read(inRange, context -> {
                ChunkHandler own = steps.handler(context);
                ChunkHandler both = alongside == null ? own : own.and(alongside.first(context));
                return selected(context, inWindow, parts, both, query.wanted());
            });
        }
        runner.noteFindings(facts, inRange.size() == all.size());
        return new Circumstances(
                facts.isUnbroken() && runner.findings().damage().isEmpty() && query.equals(Query.EVERYTHING),
                facts.selections(),
                facts.held());
    }

    @Override
    public void readFailures(Function<Origin, Part> parts) throws IOException, InterruptedException {
        LongPredicate inWindow = runner.windows(all);
        ChunkHandler noSteps = new ChunkHandler(message -> {}, chunk -> {});
        facts = runner.reader()
                .read(
                        inRange,
                        context -> selected(
                                context,
                                inWindow,
                                parts,
                                noSteps,
                                query.wanted().onlyErrors()));
    }

    @Override
    public void readAround(List<Period> periods, Set<String> requests, boolean unscoped, Function<Origin, Part> parts)
            throws InterruptedException {
        readAround.addAll(overlapping(periods));
        Wanted wanted = Wanted.inScopes(scope -> scope == null ? unscoped : requests.contains(ScopePath.root(scope)));
        if (alongside == null || requests.isEmpty()) {
            runner.reader().read(those(readAround::contains), context -> unselected(context, parts, wanted));
            return;
        }
        Function<ChunkContext, ChunkHandler> others = alongside.second(requests);
        Set<Chunk> selected = Set.copyOf(inRange);
        readAround.addAll(selected);
        runner.reader().read(those(readAround::contains), context -> {
            ChunkHandler own = unselected(context, parts, wanted);
            return selected.contains(context.chunk()) ? own.and(others.apply(context)) : own;
        });
    }

    @Override
    public void readEarlier(List<Period> periods, int partsBack, Function<Origin, Part> parts)
            throws InterruptedException {
        Set<Chunk> earlier = new HashSet<>();
        for (Period period : periods) {
            all.stream()
                    .filter(chunk -> chunk.end() < period.from())
                    .sorted(Comparator.comparingLong(Chunk::end).reversed())
                    .skip(partsBack - 1L)
                    .findFirst()
                    .filter(readAround::add)
                    .ifPresent(earlier::add);
        }
        runner.reader().read(those(earlier::contains), context -> unselected(context, parts, Wanted.ALL));
    }

    @Override
    public void readWaits(List<Period> periods, BiConsumer<ProcessId, Wait> consumer) throws InterruptedException {
        waits.read(overlapping(periods), consumer);
    }

    @Override
    public Map<ProcessId, List<Period>> pauses(List<Period> periods) throws InterruptedException {
        facts.addPauses(runner.reader()
                .facts(overlapping(periods).stream()
                        .filter(withKnownPauses::add)
                        .toList()));
        return facts.pauses();
    }

    private ChunkHandler selected(
            ChunkContext context,
            LongPredicate inWindow,
            Function<Origin, Part> parts,
            ChunkHandler steps,
            Wanted wanted) {
        Selector selector = new Selector(query, context);
        Part part = parts.apply(new ChunkOrigin(context, selector));
        Consumer<Message> messages = part.events().onMessage();
        Consumer<EndedScope> scopes = requireNonNull(part.events().onScope());
        ChunkWaits.OfChunk itsWaits = waits.ofChunk(context.chunk());
        EventHandler events = new EventHandler(
                message -> {
                    if (inWindow.test(message.time()) && selector.accepts(message)) {
                        messages.accept(message);
                        steps.onMessage().accept(message);
                    }
                },
                scope -> {
                    if (selector.accepts(scope) && inWindow.test(scope.end())) {
                        scopes.accept(scope);
                    }
                },
                itsWaits::add);
        return new ChunkHandler(
                events,
                chunk -> {
                    part.onEnd().accept(ChunkOrigin.of(query, context.knowing(chunk)));
                    itsWaits.end(chunk.process());
                    steps.onEnd().accept(chunk);
                },
                steps.onDiscard(),
                wanted);
    }

    private static ChunkHandler unselected(ChunkContext context, Function<Origin, Part> parts, Wanted wanted) {
        Part part = parts.apply(ChunkOrigin.of(Query.EVERYTHING, context));
        return new ChunkHandler(
                part.events(),
                chunk -> part.onEnd().accept(ChunkOrigin.of(Query.EVERYTHING, context.knowing(chunk))),
                () -> {},
                wanted);
    }

    private List<Chunk> overlapping(List<Period> periods) {
        return those(chunk -> periods.stream()
                .anyMatch(period -> period.overlaps(chunk.start() - Chunk.LATE_COMMIT_NANOS, chunk.end())));
    }

    private List<Chunk> those(Predicate<Chunk> which) {
        return all.stream().filter(which).toList();
    }

    private record ChunkOrigin(ChunkContext context, Selector selector) implements Origin {
        static Origin of(Query query, ChunkContext context) {
            return new ChunkOrigin(context, new Selector(query, context));
        }

        @Override
        public ProcessId process() {
            return context.process();
        }

        @Override
        public Line show(Message message) {
            return selector.show(message);
        }
    }
}
