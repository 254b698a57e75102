package dev.odbg.statement;

import dev.odbg.recording.Jfr;

/** Ends the JVM after a fatal error, as {@code abort} would, once the recordings are safe. */
final class Fatal {
    private static final int ABORT_STATUS = 134;
    private static final long PATIENCE_MILLIS = 60_000;

    private Fatal() {}

    /** Synchronized, so that a second fatal error waits for the first to finish saving. */
    static synchronized void halt() {
        try {
            // On a thread of its own: this one may be interrupted, out of stack, or holding a lock that JFR needs.
            Thread saver = new Thread(Fatal::save, "odbg fatal error");
            saver.start();
            Thread.interrupted();
            saver.join(PATIENCE_MILLIS);
        } catch (InterruptedException | OutOfMemoryError e) {
            save();
        } finally {
            Runtime.getRuntime().halt(ABORT_STATUS);
        }
    }

    private static void save() {
        Jfr.saveBeforeHalt();
        System.out.flush();
        System.err.flush();
    }
}
