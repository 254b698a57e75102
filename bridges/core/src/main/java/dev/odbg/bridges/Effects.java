package dev.odbg.bridges;

/** Which levels of a program's own log depend on the answers of which guards, as one bit for each pair. */
record Effects(int bits) {
    static final Effects NONE = new Effects(0);

    private static final int LEVELS = Severity.values().length;

    static Effects of(Severity guard, Severity line) {
        return new Effects(bit(guard, line));
    }

    Effects plus(Effects other) {
        return new Effects(bits | other.bits);
    }

    /** Whether the guard decides about a line of this level or above. */
    boolean reach(Severity guard, Severity lowestWritten) {
        int lowest = bit(guard, lowestWritten);
        return (bits & (2 * bit(guard, Severity.ERROR) - lowest)) != 0;
    }

    @SuppressWarnings("EnumOrdinal")
    private static int bit(Severity guard, Severity line) {
        return 1 << (guard.ordinal() * LEVELS + line.ordinal());
    }
}
