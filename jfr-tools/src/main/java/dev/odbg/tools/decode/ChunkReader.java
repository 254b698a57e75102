package dev.odbg.tools.decode;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.input.Framing;
import dev.odbg.tools.input.Slices;
import dev.odbg.tools.sieve.Wanted;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;

/** Reads chunks into their messages. Several threads may use one reader, each on a chunk of its own. */
final class ChunkReader {
    private static final int MEBIBYTE = 1 << 20;

    /** A chunk's facts, and the handler that got its messages. */
    record Result(ChunkFacts facts, ChunkHandler handler) {}

    private final Findings findings;
    private final ChunkMemory memory = new ChunkMemory();

    /** The latest facts by the JVM's clock origin, to a tenth of a second: the best guess for its next chunk. */
    private final NavigableMap<Long, ChunkFacts> guesses = new ConcurrentSkipListMap<>();

    ChunkReader(Findings findings) {
        this.findings = findings;
    }

    /**
     * Parses the chunk, and again for a new handler if the first one's {@link ChunkContext} guessed wrong.
     *
     * @param before some chunks that this one continues, the nearest first
     */
    Result read(Chunk chunk, List<Chunk> before, Function<ChunkContext, ChunkHandler> newHandler)
            throws InterruptedException {
        long clock = chunk.clockOrigin() / 100_000_000;
        Map.Entry<Long, ChunkFacts> near = guesses.floorEntry(clock + 1);
        ChunkContext context = new ChunkContext(chunk, near == null ? firstGuess(chunk) : near.getValue());
        ChunkHandler handler = newHandler.apply(context);
        ChunkFacts facts = parse(context, handler, findings);
        guesses.put(clock, facts);
        if (facts.isTooNew()) {
            findings.damage(chunk.source().name() + ": recorded by a newer odbg, in format " + facts.formatVersion
                    + "; this one reads up to format " + FilterEvent.FORMAT_VERSION
                    + ", so upgrade it to see those messages");
            handler.onDiscard().run();
            handler = newHandler.apply(context);
        } else if (!context.wasRight(facts)) {
            handler.onDiscard().run();
            ThreadNames names = context.threadNamesIfWanted();
            if (names != null && names.hasRenames() && !before.isEmpty()) {
                names.inherit(namesIn(before.get(0)));
            }
            context = context.knowing(facts);
            handler = newHandler.apply(context);
            facts = parse(context, handler, findings);
            if (names != null && findsOlderNames(names, before)) {
                handler.onDiscard().run();
                handler = newHandler.apply(context);
                facts = parse(context, handler, findings);
            }
        }
        return new Result(facts, handler);
    }

    /** Looks past the nearest chunk, for a thread that stood still through all of it. */
    private boolean findsOlderNames(ThreadNames names, List<Chunk> before) throws InterruptedException {
        boolean found = false;
        for (int i = 1; i < before.size() && names.hasUnexplained(); i++) {
            found |= names.inherit(namesIn(before.get(i)));
        }
        return found;
    }

    /** A look at a large chunk's facts alone costs far less than handling all its messages twice. */
    private ChunkFacts firstGuess(Chunk chunk) throws InterruptedException {
        ChunkFacts nothing = new ChunkFacts();
        return chunk.length() < MEBIBYTE ? nothing : parseWithoutMessages(new ChunkContext(chunk, nothing));
    }

    private ThreadNames namesIn(Chunk chunk) throws InterruptedException {
        ChunkContext context = new ChunkContext(chunk, new ChunkFacts());
        ThreadNames names = context.threadNames();
        parseWithoutMessages(context);
        return names;
    }

    /** The chunk's own reading names its damage. */
    private ChunkFacts parseWithoutMessages(ChunkContext context) throws InterruptedException {
        return parse(context, new ChunkHandler(message -> {}, facts -> {}, () -> {}, Wanted.NOTHING), new Findings());
    }

    private ChunkFacts parse(ChunkContext context, ChunkHandler handler, Findings problems)
            throws InterruptedException {
        Chunk chunk = context.chunk();
        ChunkFacts facts = new ChunkFacts();
        EventSinks sinks = new EventSinks(facts, context, handler);
        try {
            Slices slices = Slices.areNeededFor(chunk) ? new Slices(chunk) : null;
            long needed = slices == null ? chunk.length() : slices.capacity();
            try (ChunkMemory.Lease lease = memory.lease(needed)) {
                if (lease == null) {
                    problems.damage(chunk.place() + " is left out: its constants need a heap of about "
                            + 3 * needed / MEBIBYTE + " MiB (java -Xmx)");
                    return facts;
                }
                boolean intact = slices == null
                        ? parseWhole(chunk, lease.bytes(), sinks)
                        : parseSlices(slices, lease.bytes(), sinks);
                boolean knownToBeCut = chunk.length() != chunk.header().size();
                if (!knownToBeCut && (!intact || facts.unreadable > 0)) {
                    problems.damage(chunk.place() + " is corrupt: " + facts.messages
                            + " messages could be read, and any others are missing");
                }
            }
        } catch (IOException e) {
            problems.damage(chunk.place() + " is left out: " + Failure.reason(e));
        }
        return facts;
    }

    private static boolean parseWhole(Chunk chunk, byte[] bytes, EventSinks sinks) throws IOException {
        int length = chunk.source()
                .read(ByteBuffer.wrap(bytes, 0, (int) chunk.length()), chunk.offset())
                .limit();
        return parseBytes(bytes, length, chunk.header(), sinks);
    }

    private static boolean parseSlices(Slices slices, byte[] bytes, EventSinks sinks) {
        boolean intact = slices.coverAll();
        while (slices.hasNext()) {
            ChunkHeader header = slices.fill(bytes);
            intact &= parseBytes(bytes, (int) header.size(), header, sinks);
        }
        return intact;
    }

    /** Returns whether nothing was wrong with them. */
    private static boolean parseBytes(byte[] bytes, int length, ChunkHeader header, EventSinks sinks) {
        Framing framing = new Framing(bytes, length);
        return framing.mend(header) && JmcParser.parse(bytes, framing, sinks) && !framing.isDamaged();
    }
}
