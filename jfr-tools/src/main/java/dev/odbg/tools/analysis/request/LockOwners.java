package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.ProcessId;
import dev.odbg.tools.decode.Wait;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Finds who held a lock for longest during a wait. JFR names only the last owner, which for all but the first thread of
 * a queue is the one before it in the queue.
 */
final class LockOwners {
    private static final int MOST_HANDOVERS = 200_000;

    private record Lock(ProcessId process, long address) {}

    /** For each lock, who gave it up at each time. */
    private final Map<Lock, NavigableMap<Long, String>> handovers = new HashMap<>();

    private int count;

    void add(ProcessId process, Wait wait) {
        if (wait.kind() == Wait.Kind.LOCK && count++ < MOST_HANDOVERS) {
            handovers
                    .computeIfAbsent(new Lock(process, wait.monitor()), key -> new TreeMap<>())
                    .put(wait.end(), wait.owner());
        }
    }

    Wait withMainOwner(ProcessId process, Wait wait) {
        NavigableMap<Long, String> all = handovers.get(new Lock(process, wait.monitor()));
        if (all == null || wait.kind() != Wait.Kind.LOCK || !all.containsKey(wait.end())) {
            return wait;
        }
        Map<String, Long> held = new LinkedHashMap<>();
        long since = wait.start();
        for (Map.Entry<Long, String> handover :
                all.subMap(wait.start(), true, wait.end(), true).entrySet()) {
            held.merge(handover.getValue(), handover.getKey() - since, Long::sum);
            since = handover.getKey();
        }
        return wait.ownedBy(
                Collections.max(held.entrySet(), Map.Entry.comparingByValue()).getKey());
    }
}
