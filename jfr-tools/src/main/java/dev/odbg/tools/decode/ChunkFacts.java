package dev.odbg.tools.decode;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.schema.FilterEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a chunk says about itself, apart from its messages. */
public final class ChunkFacts {
    /** JFR dropped events between these times. It counts bytes, not events. */
    record Loss(long first, long last, long amounts, long highestTotal) {
        Loss plus(Loss other) {
            return new Loss(
                    Math.min(first, other.first),
                    Math.max(last, other.last),
                    amounts + other.amounts,
                    Math.max(highestTotal, other.highestTotal));
        }

        /** JFR's amounts are too low, and each of its totals covers only one thread. */
        long bytesAtLeast() {
            return Math.max(amounts, highestTotal);
        }
    }

    final Map<String, String> prefixes = new HashMap<>();
    final Set<Selection> selections = new LinkedHashSet<>();
    final Set<Filter> holds = new LinkedHashSet<>();
    final List<Period> pauses = new ArrayList<>();
    String jvm = "";
    int formatVersion;
    long firstUseMillis;
    boolean failuresOnly;
    long messages;
    long unreadable;

    @Nullable
    Loss loss;

    /** Returns the id of the JVM, or "" if the chunk does not give it. */
    public String jvm() {
        return jvm;
    }

    public ProcessId process() {
        return jvm.equals(FilterEvent.IMPORTED) ? ProcessId.ofLog(firstUseMillis) : new ProcessId(jvm);
    }

    /** Whether a newer odbg recorded it, in a format that this one would misread. */
    public boolean isTooNew() {
        return formatVersion > FilterEvent.FORMAT_VERSION;
    }

    /** Returns how many events had values that could not be decoded. */
    public long unreadable() {
        return unreadable;
    }

    public String prefix(String component) {
        return prefixes.getOrDefault(component, component);
    }
}
