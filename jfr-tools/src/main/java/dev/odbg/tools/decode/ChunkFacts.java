package dev.odbg.tools.decode;

import dev.odbg.events.filter.Selection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a chunk says about itself, apart from its messages. */
public final class ChunkFacts {
    /** A pause of the whole JVM for garbage collection, in nanoseconds since the epoch. */
    public record Pause(long start, long end) {}

    /** JFR dropped events between these times. It counts bytes, not events. */
    public record Loss(long first, long last, long amounts, long highestTotal) {
        public Loss plus(Loss other) {
            return new Loss(
                    Math.min(first, other.first),
                    Math.max(last, other.last),
                    amounts + other.amounts,
                    Math.max(highestTotal, other.highestTotal));
        }

        /** The amounts say too little, and a total covers only one thread. */
        public long bytesAtLeast() {
            return Math.max(amounts, highestTotal);
        }
    }

    final Map<String, String> prefixes = new HashMap<>();
    final Map<String, Selection> selections = new LinkedHashMap<>();
    final List<Pause> pauses = new ArrayList<>();
    String jvm = "";
    int formatVersion;
    long firstUseMillis;
    long messages;
    long unreadable;

    @Nullable
    Loss loss;

    /** Returns the id of the JVM, or "" if the chunk does not give it. */
    public String jvm() {
        return jvm;
    }

    public long messages() {
        return messages;
    }

    public @Nullable Loss loss() {
        return loss;
    }
}
