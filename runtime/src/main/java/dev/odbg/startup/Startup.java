package dev.odbg.startup;

import dev.odbg.console.Warnings;
import dev.odbg.control.FirstUse;
import dev.odbg.control.Jfr;
import dev.odbg.destination.LostMessages;
import dev.odbg.events.control.Control;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.policy.Thresholds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads the environment at first use. This is no static initialiser, because it calls JFR: a thread that held one of JFR's
 * locks and waited for the class would never get it.
 */
public final class Startup {
    private static final long PATIENCE_SECONDS = 10;
    private static final CountDownLatch DONE = new CountDownLatch(1);
    private static volatile @Nullable Thread starter;

    private static volatile boolean connected;
    private static volatile @Nullable String savedFile;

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

    /** Starts odbg with these values, or changes to them if it has started. */
    public static void configure(Map<Variable, Variable.Value> values) {
        boolean started = starter != null || DONE.getCount() == 0;
        Variable.override(values);
        ensure();
        if (started) {
            change(values.keySet());
        }
    }

    private static void change(Set<Variable> changed) {
        List<String> problems = new ArrayList<>();
        Request request = Request.fromEnvironment(problems);
        Output output = Output.fromEnvironment(problems);
        Warnings.all(problems);
        // What the program has set by a call stays, unless the configuration names it.
        Selection old = Thresholds.policy().program().selection();
        Selection selection = request.selection();
        if (!changed.contains(Variable.FILTER) && !old.filters().isEmpty()) {
            selection = selection.withFilter(old.filters().get(0));
        }
        if (!changed.contains(Variable.INFO)) {
            selection = selection.withInfoMask(old.infoMask());
        }
        Thresholds.setProgram(request.with(selection));
        if (savedFile == null) {
            open(output);
        } else if (!Collections.disjoint(changed, Set.of(Variable.OUTPUT, Variable.MAX_SIZE, Variable.MAX_AGE))) {
            Warnings.once("the recording to " + savedFile
                    + " began before the configuration was read, and keeps its path and limits");
        }
        if (connected) {
            Jfr.programChanged();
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
        open(output);
    }

    private static void open(Output output) {
        // Set first, since starting JFR can log through a bridge.
        Thresholds.setStderr(output.stderr());
        boolean hasJfr = connected || Jfr.connect(output.needsJfr());
        connected = hasJfr;
        if (hasJfr && (output.file() == null || Jfr.record(output.file()))) {
            savedFile = output.file();
        } else {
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
