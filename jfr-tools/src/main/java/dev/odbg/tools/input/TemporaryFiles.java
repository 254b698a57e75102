package dev.odbg.tools.input;

import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Scratch files that only their owner can read, and that go when they are closed or the process ends. */
public final class TemporaryFiles {
    private TemporaryFiles() {}

    public static FileChannel open() {
        try {
            return FileChannel.open(
                    Files.createTempFile("odbg", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public static void write(FileChannel file, ByteBuffer bytes, long position) {
        try {
            for (long at = position; bytes.hasRemaining(); ) {
                at += file.write(bytes, at);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public static Failure failure(IOException cause) {
        return new Failure("cannot use the temporary folder " + System.getProperty("java.io.tmpdir"), cause);
    }
}
