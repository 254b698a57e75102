package dev.odbg.tools.analysis.statement;

/** How long the spans or traced calls of one name took. {@code slowestGcNanos} of the slowest were pauses. */
public record Timing(
        String component,
        String name,
        long count,
        long medianNanos,
        long p99Nanos,
        long slowestNanos,
        long slowestGcNanos) {}
