package dev.odbg.tools.decode;

/** The time between two instants, in nanoseconds since the epoch, with both of them. */
public record Period(long from, long to) {
    public long nanos() {
        return to - from;
    }

    public boolean has(long time) {
        return from <= time && time <= to;
    }

    public boolean overlaps(long start, long end) {
        return start <= to && from <= end;
    }

    /** Returns how much of it lies between these times. */
    public long nanosWithin(long start, long end) {
        return Math.max(0, Math.min(to, end) - Math.max(from, start));
    }

    public Period union(Period other) {
        return new Period(Math.min(from, other.from), Math.max(to, other.to));
    }

    public Period widened(long nanos) {
        return new Period(from - nanos, to + nanos);
    }
}
