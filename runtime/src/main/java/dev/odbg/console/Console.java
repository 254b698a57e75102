package dev.odbg.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.Body;
import dev.odbg.events.message.BoundedText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Writes whole messages to a standard stream, as UTF-8 like {@code odbg print}.
 *
 * <p>The application may have replaced the stream with one that logs each line, which would come back here without end.
 * Once a stream has echoed a line, the process's own stream takes its place.
 */
public final class Console {
    /** Enough of a line to know it by, and too little to be past its prefix. */
    private static final int KNOWN_START = 12;

    /** The lines that the thread is writing. */
    private static final ThreadLocal<String> WRITING = new ThreadLocal<>();

    /** Weak, since the stream is the application's. */
    private static final Set<PrintStream> ECHOING =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private static volatile boolean anyEcho;

    private Console() {}

    /** One write, which a {@link PrintStream} makes under its lock, so threads never tear each other's lines. */
    public static void write(boolean toStdout, String lines) {
        PrintStream stream = toStdout ? System.out : System.err;
        byte[] bytes = lines.getBytes(UTF_8);
        boolean direct = WRITING.get() != null || (anyEcho && ECHOING.contains(stream));
        if (!direct && isEchoed(stream, lines, bytes)) {
            ECHOING.add(stream);
            anyEcho = true;
            direct = true;
        }
        if (direct) {
            Direct.write(toStdout, bytes);
        }
    }

    /** Whether the message repeats what this thread is writing to a stream, in which case it must be dropped. */
    public static boolean isEcho(Body message) {
        String lines = WRITING.get();
        if (lines == null) {
            return false;
        }
        String text = message.text(1).strip();
        boolean echo = lines.isEmpty()
                || lines.contains(text)
                || text.contains(BoundedText.head(lines, KNOWN_START).strip());
        if (echo) {
            WRITING.set("");
        }
        return echo;
    }

    /** Writes to the stream, and returns whether {@link #isEcho} found the lines coming back meanwhile. */
    private static boolean isEchoed(PrintStream stream, String lines, byte[] bytes) {
        try {
            WRITING.set(lines);
            stream.write(bytes, 0, bytes.length);
            stream.flush();
            return requireNonNull(WRITING.get()).isEmpty();
        } catch (RuntimeException e) {
            // The place to report this is the stream that failed.
            return false;
        } finally {
            WRITING.set(null);
        }
    }

    /** The process's own streams. Apart, since few programs need them. */
    private static final class Direct {
        private static final PrintStream OUT = new PrintStream(new FileOutputStream(FileDescriptor.out));
        private static final PrintStream ERR = new PrintStream(new FileOutputStream(FileDescriptor.err));

        static void write(boolean toStdout, byte[] bytes) {
            (toStdout ? OUT : ERR).write(bytes, 0, bytes.length);
        }
    }
}
