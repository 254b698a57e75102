package dev.odbg.bridges;

import dev.odbg.bridge.BridgedLogger;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes that ask one logger's guards, to learn what a yes would do to the program's own log.
 *
 * <p>A logger that is named after a class is mostly asked by that class, its superclasses and those inside them, which are
 * read at once. Any other can be asked from anywhere, so each caller is looked up, up to a rate.
 */
final class Guards {
    private static final int FIRST_LOOKS = 16;
    private static final long NANOS_FOR_A_LOOK = 10_000_000;
    private static final long LOOKS_SAVED_UP = 200 * NANOS_FOR_A_LOOK;

    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** Reading a class can make its loader ask a guard. */
    private static final ThreadLocal<Boolean> LOOKING = new ThreadLocal<>();

    private final String logger;
    private volatile Effects effects = Effects.NONE;
    private volatile boolean settled;
    private boolean shared;
    private boolean listed;
    private int looks;
    private long looksPaidUntil = System.nanoTime();

    Guards(String logger) {
        this.logger = logger;
    }

    boolean maySayYes(Severity asked, Severity lowestWritten) {
        if (!settled && isLookDue() && !look()) {
            return false;
        }
        return isHarmless(asked, lowestWritten);
    }

    boolean mayAlwaysSayYes(Severity asked, Severity lowestWritten, @Nullable ClassLoader loader) {
        if (looks == 0) {
            add(
                    Effects.NONE,
                    ClassFiles.effectsOfFamilyIn(loader == null ? ClassLoader.getSystemClassLoader() : loader, logger));
        }
        return isHarmless(asked, lowestWritten);
    }

    private boolean isHarmless(Severity asked, Severity lowestWritten) {
        boolean harmless = !effects.reach(asked, lowestWritten);
        if (!harmless && !listed) {
            listed = true;
            BridgedLogger.noteOwnGuards(logger);
        }
        return harmless;
    }

    private boolean isLookDue() {
        if (!shared) {
            return true;
        }
        long now = System.nanoTime();
        if (looksPaidUntil - now > LOOKS_SAVED_UP) {
            return false;
        }
        looksPaidUntil = (looksPaidUntil - now > 0 ? looksPaidUntil : now) + NANOS_FOR_A_LOOK;
        return true;
    }

    /** Returns false if this thread cannot look now. */
    private boolean look() {
        if (LOOKING.get() != null) {
            return false;
        }
        LOOKING.set(true);
        try {
            Class<?> caller = STACK.walk(frames -> frames.dropWhile(frame -> !LogCalls.isGuard(frame.getMethodName()))
                    .dropWhile(frame -> LogCalls.isGuard(frame.getMethodName()))
                    .findFirst()
                    .map(StackWalker.StackFrame::getDeclaringClass)
                    .orElse(null));
            Effects found = caller == null ? Effects.NONE : ClassFiles.effectsOf(caller);
            Effects ofNamesake = looks == 0 ? ClassFiles.effectsOfFamily(logger, caller) : Effects.NONE;
            add(found, ofNamesake);
            return true;
        } finally {
            LOOKING.remove();
        }
    }

    private synchronized void add(Effects found, @Nullable Effects ofNamesake) {
        effects = effects.plus(found).plus(ofNamesake == null ? Effects.NONE : ofNamesake);
        shared |= ofNamesake == null;
        looks = Math.min(looks + 1, FIRST_LOOKS);
        settled = !shared && looks == FIRST_LOOKS;
    }
}
