package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a JFR chunk lies in its input, and its header.
 *
 * @param length how many of its bytes are there, which is less than its header says if it was cut
 */
public record Chunk(Source source, long offset, long length, ChunkHeader header) {
    /** A thread can take an event's time, stall, and commit it to a chunk that starts this much later. */
    public static final long LATE_COMMIT_NANOS = 1_000_000_000;

    /** One JVM's chunks never overlap, and share a clock origin unless the wall clock stepped. */
    public static boolean areOfSeveralJvms(List<Chunk> byStart) {
        return IntStream.range(1, byStart.size()).anyMatch(i -> {
            Chunk before = byStart.get(i - 1);
            Chunk chunk = byStart.get(i);
            return chunk.start() < before.end() || (chunk.start() > before.end() && !chunk.hasClockOf(before));
        });
    }

    /** Returns the same for every copy of a chunk. */
    List<Long> identity() {
        return List.of(header.startNanos(), header.startTicks());
    }

    public long start() {
        return header.startNanos();
    }

    public long end() {
        return header.startNanos() + header.durationNanos();
    }

    /** Returns the wall-clock time of tick 0. A time less this is on the JVM's own clock, which never steps. */
    public long clockOrigin() {
        return header.startNanos() - (long) (header.startTicks() * (1e9 / header.ticksPerSecond()));
    }

    /** Whether the two can be of one JVM, whose wall clock did not step between them. */
    public boolean hasClockOf(Chunk other) {
        return Math.abs(clockOrigin() - other.clockOrigin()) < 50_000_000;
    }

    /** Says where the chunk is, for a finding. */
    public String place() {
        return source.name() + ": the chunk at byte " + offset + " (" + Instant.EPOCH.plusNanos(start()) + " to "
                + Instant.EPOCH.plusNanos(end()) + ")";
    }
}
