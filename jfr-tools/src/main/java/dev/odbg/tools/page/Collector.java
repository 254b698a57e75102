package dev.odbg.tools.page;

import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkFacts;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.report.Report;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongPredicate;

/**
 * Counts all selected messages, and keeps those that the page wants most. Chunks come oldest first, so in a large
 * recording each ordinary message would be rendered only to give way to a newer one. There they are just counted at
 * first, and {@link #fillUp} reads the newest again.
 */
final class Collector implements Report.Alongside {
    /** Up to about here, a recording's messages all fit. */
    private static final long SMALL_RECORDING = 16 << 20;

    private final QueryRunner runner;
    private final List<Chunk> chunks;
    private final LongPredicate inWindow;
    private final boolean isSmall;
    private final Map<Chunk, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();

    private final KeptRows kept = new KeptRows();
    private final Services services = new Services();
    private final KindCounts counts = new KindCounts();
    private final Histogram timed = new Histogram();

    /** This also has the made-up times of logs, which give their order. */
    private final Histogram all = new Histogram();

    Collector(QueryRunner runner, List<Chunk> everyChunk) throws IOException, InterruptedException {
        this.runner = runner;
        this.chunks = runner.query().chunksInRange(everyChunk);
        this.inWindow = runner.windows(everyChunk);
        this.isSmall = chunks.stream().mapToLong(Chunk::length).sum() <= SMALL_RECORDING;
        chunks.forEach(chunk -> numbers.put(chunk, numbers.size()));
    }

    @Override
    public ChunkHandler first(ChunkContext context) {
        Reading reading = new Reading(context, 0);
        return new ChunkHandler(reading::takeAny, reading::endFirst, reading::discard);
    }

    /** The first reading did not know these requests, so their messages are taken anew. */
    @Override
    public Function<ChunkContext, ChunkHandler> second(Set<String> requests) {
        requests.forEach(id -> ranks.put(id, ranks.size()));
        kept.remove(row -> !row.scope().isEmpty() && ranks.containsKey(ScopePath.root(row.scope())));
        return context -> {
            Reading reading = new Reading(context, 1);
            return new ChunkHandler(reading::takeIfOfRequest, facts -> counts.addAll(reading.seen), reading::discard);
        };
    }

    /** Adds the newest of the ordinary messages, if they were only counted. */
    void fillUp() throws InterruptedException {
        if (isSmall || count(Kind.OTHERS) == 0 || !kept.wants(Kind.OTHERS, 0, Long.MAX_VALUE, 0)) {
            return;
        }
        long from = all.startOfNewest(KeptRows.MOST) * 1_000;
        Query query = runner.query();
        Query newest = query.between(Math.max(from, query.since()), query.until());
        runner.reader().read(newest.chunksInRange(chunks), context -> {
            Reading reading = new Reading(context, 2);
            return new ChunkHandler(
                    message -> reading.takeIfOrdinary(message, from), facts -> {}, reading::discard, newest.wanted());
        });
    }

    KeptRows kept() {
        return kept;
    }

    Services services() {
        return services;
    }

    long count(Kind kind) {
        return counts.of(kind);
    }

    /** Returns the histogram of the messages that have real times. */
    Histogram histogram() {
        return timed;
    }

    /** One reading of one chunk. */
    private final class Reading {
        /** A row's place has its chunk's number in the high bits, then which reading it is, and then its own number. */
        private static final int BITS_FOR_MESSAGES = 36;

        private final Chunk chunk;
        private final Selector selector;
        private final Rows rows;
        private final Turns turns = new Turns(ranks);
        private final Histogram histogram = new Histogram();
        private final KindCounts seen = new KindCounts();
        private long place;

        Reading(ChunkContext context, int number) {
            this.chunk = context.chunk();
            this.selector = new Selector(runner.query(), context);
            this.rows = new Rows(kept, context);
            this.place = (3L * numbers.getOrDefault(chunk, 0) + number) << BITS_FOR_MESSAGES;
        }

        void takeAny(Message message) {
            Kind kind = Kind.outsideRequests(message);
            seen.add(kind, 1);
            histogram.add(Math.floorDiv(message.writtenAt(), 1_000), kind == Kind.WARNINGS, kind == Kind.ERRORS);
            if (isSmall || kind != Kind.OTHERS) {
                offer(message, kind, kind == Kind.ERRORS ? turns.ofError(message) : 0);
            }
        }

        void takeIfOfRequest(Message message) {
            int turn = turns.inRequest(message);
            if (turn == Turns.NONE || !isSelected(message)) {
                return;
            }
            Kind counted = Kind.outsideRequests(message);
            if (counted == Kind.ERRORS) {
                offer(message, Kind.ERRORS, Math.min(turn, turns.ofError(message)));
            } else {
                seen.add(counted, -1);
                seen.add(Kind.REQUESTS, 1);
                offer(message, Kind.REQUESTS, turn);
            }
        }

        void takeIfOrdinary(Message message, long from) {
            if (message.writtenAt() >= from
                    && Kind.outsideRequests(message) == Kind.OTHERS
                    && turns.inRequest(message) == Turns.NONE
                    && isSelected(message)) {
                offer(message, Kind.OTHERS, 0);
            }
        }

        private boolean isSelected(Message message) {
            return inWindow.test(message.time()) && selector.accepts(message);
        }

        private void offer(Message message, Kind kind, int turn) {
            place++;
            if (kept.wants(kind, turn, message.writtenAt(), place)) {
                rows.keep(selector.show(message), kind, turn, place);
            }
        }

        void endFirst(ChunkFacts facts) {
            counts.addAll(seen);
            all.addAll(histogram);
            if (!facts.process().isLog()) {
                timed.addAll(histogram);
            }
            services.add(facts.process(), chunk.source().name(), !histogram.isEmpty());
        }

        void discard() {
            kept.remove(row -> row.place() >>> BITS_FOR_MESSAGES == place >>> BITS_FOR_MESSAGES);
        }
    }
}
