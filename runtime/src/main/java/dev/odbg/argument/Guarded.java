package dev.odbg.argument;

import dev.odbg.console.Nesting;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Calls the application's code from inside a statement, and turns what goes wrong into a placeholder. */
public final class Guarded {
    static final String TOO_DEEP = "[odbg: statements nested too deeply]";

    /** Application code, which may throw anything. */
    public interface Work {
        void run() throws IOException;
    }

    private Guarded() {}

    /** Returns null if the work ended normally, else the placeholder. */
    public static @Nullable String run(String what, Work work) {
        int[] depth = Nesting.enter();
        try {
            if (Nesting.isTooDeep(depth)) {
                return TOO_DEEP;
            }
            work.run();
            return null;
        } catch (Throwable e) {
            return threw(what, e);
        } finally {
            Nesting.leave(depth);
        }
    }

    static String threw(String what, Throwable error) {
        String message = messageOf(error);
        return "[odbg: " + what + " threw " + error.getClass().getName() + (message == null ? "" : ": " + message)
                + "]";
    }

    /** Returns an exception's message, or null if it has none or will not give it. */
    public static @Nullable String messageOf(Throwable error) {
        int[] depth = Nesting.enter();
        try {
            return Nesting.isTooDeep(depth) ? null : error.getMessage();
        } catch (Throwable again) {
            return null;
        } finally {
            Nesting.leave(depth);
        }
    }
}
