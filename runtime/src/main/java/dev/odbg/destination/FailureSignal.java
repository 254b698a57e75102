package dev.odbg.destination;

/**
 * Tells the recorder that a failure was written, so that it need not search the chunks that have none. This is a system
 * property, since all copies of odbg in a JVM write to the first one's recording.
 */
public final class FailureSignal {
    private static final String PROPERTY = "dev.odbg.failed";

    private FailureSignal() {}

    /** Returns whether it was raised since the last call. */
    public static boolean take() {
        return System.clearProperty(PROPERTY) != null;
    }

    /** Call this before and after the commit, since a chunk can end on either side of that. */
    static void raiseIf(boolean failure) {
        if (failure && System.getProperty(PROPERTY) == null) {
            System.setProperty(PROPERTY, "true");
        }
    }
}
