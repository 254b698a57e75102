package dev.odbg.tools.analysis.statement;

import java.util.List;

/** What {@code ODBG_RATE} skipped. */
public record Skipped(long total, List<Statement> statements) {
    /** How many of one statement's messages were skipped. */
    public record Statement(String component, String type, int level, String template, long count) {}
}
