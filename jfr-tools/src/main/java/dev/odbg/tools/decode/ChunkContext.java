package dev.odbg.tools.decode;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.tools.input.Chunk;
import java.util.HashMap;
import java.util.Map;

/**
 * What printing a message needs to know about its chunk: the JVM, and the components' prefixes. A chunk can say these
 * after its messages, so this answers from a guess and remembers what it answered, to be checked at the end.
 */
public final class ChunkContext {
    private final Chunk chunk;
    private final ChunkFacts guess;
    private final Map<String, String> givenPrefixes = new HashMap<>();
    private long givenPid = -1;
    private boolean gaveProcess;
    private long process;

    ChunkContext(Chunk chunk, ChunkFacts guess) {
        this.chunk = chunk;
        this.guess = guess;
    }

    public Chunk chunk() {
        return chunk;
    }

    public String prefix(String component) {
        return givenPrefixes.computeIfAbsent(component, name -> guess.prefixes.getOrDefault(name, name));
    }

    /** Returns the process id, or 0 if the chunk does not give it. */
    public long pid() {
        if (givenPid < 0) {
            givenPid = pidOf(guess.jvm);
        }
        return givenPid;
    }

    /** Tells processes apart: by their id, or for a log, which gives none, by a number below 0. */
    public long process() {
        if (!gaveProcess) {
            gaveProcess = true;
            process = processOf(guess);
        }
        return process;
    }

    public static long pidOf(String jvm) {
        return Math.max(0, Filter.parseLevel(jvm.substring(0, Math.max(0, jvm.indexOf('@')))));
    }

    /** Returns an origin that no longer guesses. */
    public ChunkContext knowing(ChunkFacts facts) {
        return new ChunkContext(chunk, facts);
    }

    boolean wasRight(ChunkFacts facts) {
        return (givenPid < 0 || givenPid == pidOf(facts.jvm))
                && (!gaveProcess || process == processOf(facts))
                && givenPrefixes.entrySet().stream()
                        .allMatch(given ->
                                given.getValue().equals(facts.prefixes.getOrDefault(given.getKey(), given.getKey())));
    }

    private static long processOf(ChunkFacts facts) {
        return facts.jvm.equals(FilterEvent.IMPORTED) ? -facts.firstUseMillis : pidOf(facts.jvm);
    }
}
