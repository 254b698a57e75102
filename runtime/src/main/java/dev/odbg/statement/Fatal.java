package dev.odbg.statement;

import dev.odbg.control.Jfr;

/** Ends the JVM after a fatal error, as {@code abort} would, once the recordings are safe. */
final class Fatal {
    private static final int ABORT_STATUS = 134;
    private static final long SAVE_MILLIS = 60_000;
    private static final long FLUSH_MILLIS = 1_000;

    private Fatal() {}

    /** Synchronized, so that a second fatal error waits for the first to finish saving. */
    static synchronized void halt() {
        try {
            await(Jfr::saveBeforeHalt, SAVE_MILLIS);
            await(System.out::flush, FLUSH_MILLIS);
        } finally {
            Runtime.getRuntime().halt(ABORT_STATUS);
        }
    }

    /** On a thread of its own: this one may be interrupted, out of stack, or holding a lock that the work needs. */
    private static void await(Runnable work, long millis) {
        try {
            Thread worker = new Thread(work, "odbg fatal error");
            worker.start();
            Thread.interrupted();
            worker.join(millis);
        } catch (InterruptedException | OutOfMemoryError e) {
            work.run();
        }
    }
}
