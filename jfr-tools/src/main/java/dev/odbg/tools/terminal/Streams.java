package dev.odbg.tools.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.odbg.events.message.Notation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The three standard streams, and what they are connected to. */
public record Streams(
        InputStream in, OutputStream out, PrintStream err, Device inDevice, Device outDevice, Device errDevice) {
    /** What a stream leads to. */
    public enum Device {
        TERMINAL,
        PIPE,
        OTHER
    }

    private static final int TYPE_BITS = 0xf000;
    private static final int FIFO = 0x1000;
    private static final int CHARACTER_DEVICE = 0x2000;
    private static final int SOCKET = 0xc000;

    public static Streams standard() {
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                device(0),
                device(1),
                device(2));
    }

    /** Says something on stderr, on one line that cannot act on a terminal. */
    public void say(String text) {
        err.println("odbg: " + Notation.printable(text));
    }

    /** Writes text to stdout. */
    public void print(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        write(bytes, bytes.length);
    }

    /** Writes to stdout, and throws {@link ClosedPipe} or {@link Failure} if it cannot. */
    public void write(byte[] bytes, int length) {
        try {
            out.write(bytes, 0, length);
        } catch (IOException e) {
            throw outDevice == Device.PIPE ? new ClosedPipe() : new Failure("cannot write the output", e);
        }
    }

    /** The JDK can only say whether stdin and stdout are both terminals, so this asks the file system. */
    private static Device device(int descriptor) {
        try {
            Map<String, Object> file = Files.readAttributes(Path.of("/dev/fd/" + descriptor), "unix:mode,rdev");
            int type = (Integer) requireNonNull(file.get("mode")) & TYPE_BITS;
            if (type == CHARACTER_DEVICE) {
                return Files.getAttribute(Path.of("/dev/null"), "unix:rdev").equals(file.get("rdev"))
                        ? Device.OTHER
                        : Device.TERMINAL;
            }
            return type == FIFO || type == SOCKET ? Device.PIPE : Device.OTHER;
        } catch (IOException | UnsupportedOperationException e) {
            return Device.OTHER;
        }
    }

    /** Returns a word as it must be typed into a shell. */
    public static String forShell(String word) {
        return Notation.printable(word.matches("[\\w./+-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
    }
}
