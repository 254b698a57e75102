package dev.odbg.startup;

import dev.odbg.console.Warnings;
import dev.odbg.control.FirstUse;
import dev.odbg.control.Jfr;
import dev.odbg.destination.LostMessages;
import dev.odbg.events.control.Control;
import dev.odbg.events.settings.Request;
import dev.odbg.policy.Thresholds;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads the environment once. This is no static initialiser, because it calls JFR: a thread that held one of JFR's
 * locks and waited for the class would never get it.
 */
public final class Startup {
    private static final long PATIENCE_SECONDS = 10;
    private static final CountDownLatch DONE = new CountDownLatch(1);
    private static volatile @Nullable Thread starter;

    private Startup() {}

    /** Returns when odbg has started, or at once on the thread that is starting it. */
    public static void ensure() {
        if (DONE.getCount() == 0) {
            return;
        }
        if (claim()) {
            try {
                start();
            } catch (RuntimeException | LinkageError e) {
                Warnings.once("could not start: " + e);
                Thresholds.setStderr(true);
            } finally {
                FirstUse.mark();
                DONE.countDown();
                starter = null;
            }
        } else if (starter != Thread.currentThread() && !Jfr.isCalledFromJmx()) {
            await();
        }
    }

    private static synchronized boolean claim() {
        boolean free = starter == null && DONE.getCount() > 0;
        if (free) {
            starter = Thread.currentThread();
        }
        return free;
    }

    private static void start() {
        List<String> problems = new ArrayList<>();
        Request request = Request.fromEnvironment(problems);
        Output output = Output.fromEnvironment(problems);
        Warnings.all(problems);
        Thresholds.setProgram(request);
        LostMessages.prepare();
        System.setProperty(Control.PRESENT, Control.VERSION);
        // Set first, since starting JFR can log through a bridge.
        Thresholds.setStderr(output.stderr());
        if (!Jfr.connect(output.needsJfr()) || (output.file() != null && !Jfr.record(output.file()))) {
            Thresholds.setStderr(true);
        }
    }

    private static void await() {
        // An interrupted thread must still wait, or its first messages would miss the recording.
        boolean interrupted = Thread.interrupted();
        try {
            if (!DONE.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                Warnings.once("Flight Recorder is slow to start; what is written until it has is not recorded");
                DONE.countDown();
            }
        } catch (InterruptedException e) {
            interrupted = true;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
