package dev.odbg.tools.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Locale;
import java.util.stream.Stream;

/** The uncompressed bytes of one input. It stays open, since a live JVM may delete the file. */
public record Source(String name, FileChannel channel) {
    private static final int START_LENGTH = 16;

    /** Returns the first bytes, by which its kind shows. */
    ByteBuffer start() throws IOException {
        return read(ByteBuffer.allocate(START_LENGTH), 0);
    }

    /** Whether a file of this name should be a recording, plain or packed. */
    static boolean isNamedRecording(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Stream.of(".jfr", ".jfr.gz", ".jfr.zip", ".jfr.lz4").anyMatch(lower::endsWith);
    }

    /** Fills the buffer from {@code position} on, as far as there are bytes, and returns it flipped. */
    public ByteBuffer read(ByteBuffer buffer, long position) throws IOException {
        int end = buffer.limit();
        int start = buffer.position();
        // In slices, because the JDK reads through a native buffer as large as the request.
        while (buffer.position() < end) {
            buffer.limit(Math.min(end, buffer.position() + (1 << 18)));
            if (channel.read(buffer, position + buffer.position() - start) < 0) {
                break;
            }
        }
        return buffer.flip();
    }
}
