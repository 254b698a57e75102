package dev.odbg.destination;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Warnings;
import dev.odbg.events.message.BoundedText;
import dev.odbg.mask.Masking;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.Detached;
import org.jspecify.annotations.Nullable;

/** Counts the messages that a statement could not write, mostly for want of heap or stack, and reports them later. */
@SuppressWarnings("StaticAssignmentOfThrowable")
public final class LostMessages {
    private static final long NANOS_BETWEEN_REPORTS = 1_000_000_000;

    /** Null once all that were lost have been reported. Not the class, since asking for that takes stack. */
    private static volatile @Nullable Throwable unreported;

    private static long total;
    private static @Nullable String lastTemplate;
    private static @Nullable String sentence;
    private static long lastReport;

    private LostMessages() {}

    /** Loads this class while there is room, and reports at exit what no later statement has. */
    public static void prepare() {
        // A hook would keep the classes of an application that bundles odbg, and can be redeployed.
        if (Detached.isLoadedForGood()) {
            try {
                Runtime.getRuntime().addShutdownHook(Detached.thread(new AtExit(), "odbg lost messages"));
            } catch (IllegalStateException exitHasBegun) {
                // A later statement still reports them.
            }
        }
    }

    /** Allocates nothing and calls nothing, so it works wherever it can be called. */
    public static synchronized void count(Throwable cause, @Nullable String template) {
        total++;
        lastTemplate = template == null ? lastTemplate : template;
        unreported = cause;
    }

    /** Warns on stderr and in the recordings if more were lost, at most once a second. It costs one read if none were. */
    public static void report() {
        if (unreported != null) {
            report(false);
        }
    }

    /** Returns what the last report said, or null if nothing was lost. */
    public static synchronized @Nullable String sentence() {
        Throwable cause = unreported;
        return cause == null
                ? sentence
                : total + (total == 1 ? " message has" : " messages have") + " been lost, the last to "
                        + cause.getClass().getName()
                        + (lastTemplate == null
                                ? ""
                                : "; the last one known is '" + BoundedText.head(Masking.text(lastTemplate), 200)
                                        + "'");
    }

    private static void report(boolean evenIfRecent) {
        Throwable cause = null;
        try {
            String text;
            synchronized (LostMessages.class) {
                if (unreported == null
                        || (sentence != null
                                && !evenIfRecent
                                && System.nanoTime() - lastReport < NANOS_BETWEEN_REPORTS)) {
                    return;
                }
                text = requireNonNull(sentence());
                lastReport = System.nanoTime();
                sentence = text;
                cause = unreported;
                unreported = null;
            }
            if (Thresholds.policy().isRecording()) {
                JfrWriter.note(text);
            }
            Warnings.print(text);
        } catch (Throwable stillNoRoom) {
            if (cause != null) {
                unreported = cause;
            }
        }
    }

    /** No lambda, since the first one takes milliseconds and this is made at every start. */
    private static final class AtExit implements Runnable {
        @Override
        public void run() {
            report(true);
        }
    }
}
