package dev.odbg.console;

/** Counts how deep a thread is in application code that a statement called, such as a {@code toString} that logs. */
public final class Nesting {
    private static final int MOST_CALLS = 6;

    /** An array, because a thread that held one of odbg's classes would keep its class loader alive. */
    private static final ThreadLocal<int[]> DEPTH = new ThreadLocal<>();

    private Nesting() {}

    /** Returns the thread's counter, which the caller gives to {@link #leave} in a finally block. */
    public static int[] enter() {
        int[] depth = DEPTH.get();
        if (depth == null) {
            depth = new int[1];
            DEPTH.set(depth);
        }
        depth[0]++;
        return depth;
    }

    public static void leave(int[] depth) {
        depth[0]--;
    }

    /** Whether the application's code must not be called again. */
    public static boolean isTooDeep(int[] depth) {
        return depth[0] > MOST_CALLS;
    }
}
