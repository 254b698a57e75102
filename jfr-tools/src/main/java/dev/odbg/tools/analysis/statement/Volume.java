package dev.odbg.tools.analysis.statement;

import java.util.List;
import java.util.Map;

/** How many messages there are. Each map and list has the highest count first. */
public record Volume(
        long total,
        Map<String, Long> byComponent,
        Map<String, Long> byType,
        Map<String, Long> byLevel,
        List<Noisy> noisiest) {
    /**
     * A statement that wrote more than once.
     *
     * @param share of all messages, from 0 to 1
     * @param silence how to switch it off, or ""
     */
    public record Noisy(StatementKey statement, long count, double share, String silence) {}
}
