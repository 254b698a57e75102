package dev.odbg.recorder;

/** Judges whether it is safe to record, by how much space is free and by how fast others are taking it. */
final class DiskSpace {
    private static final long SECOND = 1_000_000_000;

    /** Others' use of the disk is averaged over this time. */
    private static final double MEMORY_NANOS = SECOND / 10.0;

    /** Space that goes faster was reserved in one step, which says nothing about the next second. */
    private static final long FASTEST_BYTES_A_SECOND = 2L << 30;

    private final RunFiles files;
    private final Bounds bounds;
    private long free;
    private long lastLook;
    private double ownUnflushed;
    private double takenByOthers;
    private long roomSince;
    private long lastFull;
    private long calmNanos;

    DiskSpace(RunFiles files) {
        this.files = files;
        this.bounds = files.bounds();
        lastFull = System.nanoTime() - 60 * SECOND;
        reset();
    }

    /** Forgets the trend, after odbg itself has changed the space or has not looked for a while. */
    synchronized void reset() {
        free = files.freeSpace();
        lastLook = roomSince = System.nanoTime();
        takenByOthers = 0;
        calmNanos = SECOND / 4;
    }

    /** Whether the disk could be full within a second. odbg has written this much since the last look. */
    synchronized boolean isLow(long ownCharacters) {
        return spare(ownCharacters) < 0;
    }

    /**
     * Whether there has been more room than {@link #isLow} asks for, for a while. A writer that has filled the disk
     * tends to clean up and try again, so the while is longer after that, and longer still if it has happened lately.
     */
    synchronized boolean hasRoom() {
        if (spare(0) <= bounds.reserve() / 2 + bounds.ballast()) {
            roomSince = lastLook;
        }
        return lastLook - roomSince >= calmNanos;
    }

    /** Saving needs room for one more chunk, so chunks are smaller on a disk that has little. */
    synchronized long chunkLimit() {
        return Math.min(bounds.chunkSize(), Math.max(bounds.stride(), free / 8));
    }

    /** Returns how soon to look again, which is before the fastest writer has taken a quarter of what is free. */
    synchronized long millisToNextLook() {
        return free < bounds.reserve() ? 50 : Math.max(5, Math.min(50, free * 250 / FASTEST_BYTES_A_SECOND));
    }

    private long spare(long ownCharacters) {
        long before = free;
        free = files.freeSpace();
        long now = System.nanoTime();
        double elapsed = now - lastLook;
        lastLook = now;
        // What odbg writes, at up to three bytes a character, reaches the disk up to a second later.
        ownUnflushed =
                Math.min((double) bounds.reserve(), ownUnflushed * Math.exp(-elapsed / SECOND) + 3.0 * ownCharacters);
        double taken = (double) (before - free);
        double own = Math.max(0, Math.min(taken, ownUnflushed));
        ownUnflushed -= own;
        takenByOthers = Math.max(0, takenByOthers * Math.exp(-elapsed / MEMORY_NANOS) + (taken - own));
        if (free < bounds.reserve()) {
            boolean again = now - lastFull > SECOND && now - lastFull < 30 * SECOND;
            calmNanos = Math.max(calmNanos, again ? 5 * SECOND : SECOND);
            lastFull = now;
        }
        return free - bounds.reserve() - (long) Math.min(FASTEST_BYTES_A_SECOND, takenByOthers * SECOND / MEMORY_NANOS);
    }
}
