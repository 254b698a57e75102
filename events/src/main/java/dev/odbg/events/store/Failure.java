package dev.odbg.events.store;

import java.util.ArrayList;
import java.util.List;

/** An error, a failed or slow scope, or a release with no cause in its chunk, and the events that explain it. */
public final class Failure {
    /** Failures of one {@code kind} are repeats of each other. The time is in the JVM's ticks. */
    public record Id(long kind, long time) {}

    /** Without these bits, kinds are equal whose texts differ only in numbers and ids, as concatenated ones do. */
    public static final long EXACT_BITS = 0xffff_ffffL;

    /** The kind of a release whose cause may lie in the next chunk. */
    public static final long WITHOUT_CAUSE = 0;

    /** The kind of a release that is too long for one request, and so was for {@code odbg dump}. */
    public static final long DUMPED = -2;

    final List<Clue> events = new ArrayList<>();
    final Clue last;
    private final Id id;

    Failure(long kind, Clue last) {
        this.id = new Id(kind, last.end());
        this.last = last;
    }

    public Id id() {
        return id;
    }

    public long thread() {
        return last.thread();
    }
}
