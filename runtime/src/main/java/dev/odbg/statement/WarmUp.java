package dev.odbg.statement;

import dev.odbg.Statement;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.PooledTemplates;
import dev.odbg.destination.Source;
import dev.odbg.destination.ThreadNames;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.hold.Release;
import dev.odbg.mask.Masking;
import dev.odbg.rate.Skipped;
import dev.odbg.registry.Detached;
import dev.odbg.registry.TypeSlot;
import dev.odbg.routing.Routing;
import java.lang.ref.Reference;

/**
 * Initialises the classes that write a message, before the program's first. A class that fails to initialise stays
 * unusable, and that message may come from a handler that has no stack or heap left.
 */
final class WarmUp implements Runnable {
    private static final int HEAP_NEEDED = 1 << 20;
    private static final long PATIENCE_MILLIS = 1_000;

    private static volatile boolean done;
    private static volatile boolean longFormatDone;

    private WarmUp() {}

    /** For a caller that has room, such as one that makes a component. */
    static void here(ConsoleFormat format) {
        if (done && (longFormatDone || format != ConsoleFormat.LONG)) {
            return;
        }
        TypeSlot.prepareNotices();
        Source source = new Source(
                new ComponentName("", "", null, format), TypeSlot.unlisted(""), 1, Form.of(Form.Kind.MESSAGE));
        Release.prepare();
        Skipped.reportAll();
        PooledTemplates.forget();
        FormField.PLAIN.encode();
        ThreadNames.forget();
        Statement statement = Selected.of(source, Routing.toStdout(source)).to(new StringBuilder());
        statement.log("{}", 1, new Throwable());
        statement.log("token={}", new Object[] {"x"});
        Masking.isPlain("{}", 1, null, null, null, null);
        longFormatDone |= format == ConsoleFormat.LONG;
        done = true;
    }

    /** For a caller that may have no room. Throws if the heap has none. */
    @SuppressWarnings("ReachabilityFenceUsage")
    static void onFreshStack() {
        if (!done) {
            // The fence keeps the compiler from leaving this test of the heap out.
            Reference.reachabilityFence(new byte[HEAP_NEEDED]);
            Thread thread = Detached.thread(new WarmUp(), "odbg warm-up");
            thread.start();
            boolean interrupted = Thread.interrupted();
            try {
                thread.join(PATIENCE_MILLIS);
            } catch (InterruptedException e) {
                interrupted = true;
            } finally {
                if (interrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    @Override
    public void run() {
        try {
            here(ConsoleFormat.CLASSIC);
        } catch (Throwable heapFilledMeanwhile) {
            // The statement that waits meets the same, and is counted as lost.
        }
    }
}
