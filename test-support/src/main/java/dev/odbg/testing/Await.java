package dev.odbg.testing;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for a condition, and fails the test at a deadline. */
public final class Await {
    private static final Duration DEADLINE = Duration.ofMinutes(1);

    private Await() {}

    public static void until(String what, Callable<Boolean> condition) {
        long end = System.nanoTime() + DEADLINE.toNanos();
        try {
            while (!condition.call()) {
                if (System.nanoTime() - end > 0) {
                    throw new AssertionError("waited " + DEADLINE + " for " + what);
                }
                Thread.sleep(20);
            }
        } catch (Exception e) {
            throw new AssertionError("while waiting for " + what, e);
        }
    }
}
