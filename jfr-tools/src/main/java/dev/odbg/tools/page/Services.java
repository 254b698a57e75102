package dev.odbg.tools.page;

import dev.odbg.events.store.OutputPath;
import dev.odbg.tools.decode.ProcessId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names each process after the file that it was read from. */
final class Services {
    private final Map<ProcessId, String> sources = new LinkedHashMap<>();

    /** A chunk in which odbg was not yet used does not say of which process it is. */
    private boolean hasUnknownMessages;

    void add(ProcessId process, String source, boolean hasMessages) {
        sources.putIfAbsent(process, source);
        hasUnknownMessages |= hasMessages && process.equals(ProcessId.UNKNOWN);
    }

    /** Returns names that differ: with the folder where two files have one name, and else with a number. */
    Map<ProcessId, String> names() {
        Map<ProcessId, String> names = new LinkedHashMap<>();
        Map<String, Long> files = new HashMap<>();
        sources.values().stream().distinct().forEach(source -> files.merge(lastParts(source, 1), 1L, Long::sum));
        Map<String, Integer> uses = new HashMap<>();
        sources.forEach((process, source) -> {
            if (!process.equals(ProcessId.UNKNOWN) || hasUnknownMessages || sources.size() == 1) {
                String name = lastParts(source, files.getOrDefault(lastParts(source, 1), 1L) > 1 ? 2 : 1);
                int use = uses.merge(name, 1, Integer::sum);
                names.put(process, use == 1 ? name : name + " (" + use + ")");
            }
        });
        return names;
    }

    /** The chunks of a run or a repository stand for their output path or folder. */
    private static String lastParts(String source, int count) {
        int runs = source.replace('\\', '/').indexOf(OutputPath.RUNS_SUFFIX + "/");
        List<String> parts =
                new ArrayList<>(List.of((runs < 0 ? source : source.substring(0, runs)).split("[/\\\\]", -1)));
        if (parts.size() > 1 && parts.get(parts.size() - 1).matches("[\\d_]{19,}\\.jfr")) {
            parts.remove(parts.size() - 1);
        }
        return String.join("/", parts.subList(Math.max(0, parts.size() - count), parts.size()));
    }
}
