package dev.odbg.tools.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** The uncompressed bytes of one input. It stays open, since a live JVM may delete the file. */
public record Source(String name, FileChannel channel) {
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
