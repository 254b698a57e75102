package dev.odbg.tools.command;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.store.OutputPath;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a recording privately and under another name first, so that a failure leaves what was there before. */
final class WholeFile {
    /** Fills the file, and returns something to report. */
    interface Content {
        long writeTo(Path unfinished) throws IOException;
    }

    private WholeFile() {}

    static long write(Path file, Content content) {
        try {
            if (file.toString().equals("-")) {
                throw new IOException("a recording needs a file, not stdout");
            }
            Path target = OutputPath.of(file).file();
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                throw new IOException("not an ordinary file");
            }
            if (target.toFile().length() > 0 && !isRecording(target)) {
                throw new IOException("it exists, and is not a recording");
            }
            Path unfinished = Files.createTempFile(target.getParent(), ".odbg", ".tmp");
            unfinished.toFile().deleteOnExit();
            try {
                long result = content.writeTo(unfinished);
                Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
                return result;
            } finally {
                Files.deleteIfExists(unfinished);
            }
        } catch (IOException e) {
            throw new Failure("cannot write " + file, e);
        }
    }

    private static boolean isRecording(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return ChunkHeader.startsAt(ByteBuffer.wrap(in.readNBytes(Long.BYTES)), 0);
        }
    }
}
