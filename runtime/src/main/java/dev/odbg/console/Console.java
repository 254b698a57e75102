package dev.odbg.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** Writes whole messages to a standard stream, as UTF-8 like {@code odbg print}. */
public final class Console {
    private Console() {}

    /** One write, which a {@link PrintStream} makes under its lock, so threads never tear each other's lines. */
    public static void write(PrintStream stream, String lines) {
        // The application may have replaced the stream with one that logs, or throws.
        int[] depth = Nesting.enter();
        try {
            if (!Nesting.isPastWriting(depth)) {
                byte[] bytes = lines.getBytes(UTF_8);
                stream.write(bytes, 0, bytes.length);
                stream.flush();
            }
        } catch (RuntimeException e) {
            // The place to report this is the stream that failed.
        } finally {
            Nesting.leave(depth);
        }
    }
}
