package dev.odbg.control;

/** The time from which statements could write. A recording that starts later may lack messages. */
public final class FirstUse {
    private static volatile long millis;

    private FirstUse() {}

    public static void mark() {
        millis = System.currentTimeMillis();
    }

    static long millis() {
        return millis == 0 ? System.currentTimeMillis() : millis;
    }
}
