package dev.odbg.tools.decode;

import dev.odbg.tools.input.Chunk;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a message's handler needs to know about its chunk: the process, and the components' prefixes. A chunk can state
 * these after its messages, so they come from a guess, and what was used of it is checked when the chunk has been read.
 */
public final class ChunkContext {
    private final Chunk chunk;
    private final ChunkFacts guess;
    private final Set<String> usedPrefixes = new HashSet<>();
    private long pid = -1;
    private @Nullable ProcessId process;
    private @Nullable ThreadNames threadNames;

    ChunkContext(Chunk chunk, ChunkFacts guess) {
        this.chunk = chunk;
        this.guess = guess;
    }

    public Chunk chunk() {
        return chunk;
    }

    public String prefix(String component) {
        usedPrefixes.add(component);
        return guess.prefix(component);
    }

    /** Returns the process id, or 0 if the chunk does not give it. It is parsed once, since each message may ask. */
    public long pid() {
        if (pid < 0) {
            pid = process().pid();
        }
        return pid;
    }

    public ProcessId process() {
        if (process == null) {
            process = guess.process();
        }
        return process;
    }

    /** Call this before the first message. Names cost memory and perhaps a second parse, so they are read on demand. */
    public ThreadNames threadNames() {
        if (threadNames == null) {
            threadNames = new ThreadNames();
        }
        return threadNames;
    }

    @Nullable
    ThreadNames threadNamesIfWanted() {
        return threadNames;
    }

    /** Returns a context that has the chunk's own facts in place of a guess. */
    public ChunkContext knowing(ChunkFacts facts) {
        ChunkContext known = new ChunkContext(chunk, facts);
        known.threadNames = threadNames;
        return known;
    }

    boolean wasRight(ChunkFacts facts) {
        return (threadNames == null || threadNames.finish())
                && (process == null || process.equals(facts.process()))
                && usedPrefixes.stream()
                        .allMatch(component -> guess.prefix(component).equals(facts.prefix(component)));
    }
}
