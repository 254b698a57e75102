package dev.odbg.recorder;

/** A time, in epoch nanoseconds, whose chunks are lost. */
record Hole(long from, long to) {
    /** The end of one that still lasts. */
    static final long OPEN = Long.MAX_VALUE;
}
