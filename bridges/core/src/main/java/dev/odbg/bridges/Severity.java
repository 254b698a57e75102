package dev.odbg.bridges;

/** The levels that logging libraries have in common. */
public enum Severity {
    TRACE,
    DEBUG,
    INFO,
    WARN,
    ERROR;

    public boolean isAtLeast(Severity other) {
        return compareTo(other) >= 0;
    }

    /** Returns odbg's level. */
    int level() {
        return this == TRACE ? 3 : this == DEBUG ? 2 : 1;
    }
}
