package dev.odbg.tools.report;

import static java.util.Objects.requireNonNull;

import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.ChunkHandler;
import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.select.Selector;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the messages just before the main errors, even those that the query leaves out. */
record PrecedingMessages(RecordingReader reader, Errors errors) {
    private static final int MOST_CHUNKS_BACK = 4;

    /** Goes back a chunk at a time: one chunk for errors with too few messages, further for those with none. */
    void read(List<Chunk> all) throws InterruptedException {
        for (int back = 0; back <= MOST_CHUNKS_BACK; back++) {
            List<Errors.Excerpt> lacking = errors.toExplain(back < 2 ? Errors.MESSAGES_BEFORE : 1);
            Set<Chunk> wanted = new HashSet<>();
            for (Errors.Excerpt error : lacking) {
                wanted.addAll(chunksBack(all, error.time(), back));
            }
            reader.read(all.stream().filter(wanted::contains).toList(), context -> lookBack(context, lacking));
        }
    }

    private static List<Chunk> chunksBack(List<Chunk> all, long time, int back) {
        Stream<Chunk> started = all.stream().filter(chunk -> chunk.start() <= time);
        return back == 0
                ? started.filter(chunk -> chunk.end() >= time).toList()
                : started.filter(chunk -> chunk.end() < time)
                        .sorted(Comparator.comparingLong(Chunk::end).reversed())
                        .skip(back - 1L)
                        .limit(1)
                        .toList();
    }

    private ChunkHandler lookBack(ChunkContext context, List<Errors.Excerpt> lacking) {
        IdentityHashMap<Errors.Excerpt, PriorityQueue<Message>> latest = new IdentityHashMap<>();
        lacking.forEach(error -> latest.put(error, new PriorityQueue<>(Comparator.comparingLong(Message::writtenAt))));
        return new ChunkHandler(
                message -> {
                    for (Errors.Excerpt error : lacking) {
                        if (error.follows(message, context.process())) {
                            PriorityQueue<Message> kept = requireNonNull(latest.get(error));
                            kept.add(message);
                            if (kept.size() > Errors.MESSAGES_BEFORE) {
                                kept.remove();
                            }
                        }
                    }
                },
                facts -> {
                    Selector selector = new Selector(Query.EVERYTHING, context.knowing(facts));
                    latest.forEach((error, kept) -> kept.forEach(message ->
                            errors.addBefore(error, Errors.Excerpt.of(selector.show(message), error.process()))));
                });
    }
}
