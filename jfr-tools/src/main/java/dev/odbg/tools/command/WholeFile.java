package dev.odbg.tools.command;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.store.OutputPath;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a file privately and under another name first, so that a failure leaves what was there before. */
final class WholeFile {
    /** Fills the file, and returns something to report. */
    interface Content {
        long writeTo(Path unfinished) throws IOException;
    }

    /** Every recording, packed or not, has a zero among so many first bytes, and no report has. */
    private static final int TELLING_BYTES = 8_192;

    private WholeFile() {}

    /** Writes a recording, which may replace only another. */
    static long write(Path file, Content content) {
        try {
            if (file.toString().equals("-")) {
                throw new IOException("a recording needs a file, not stdout");
            }
            Path target = target(file);
            ByteBuffer start = start(target);
            if (start.hasRemaining() && !ChunkHeader.startsAt(start, 0)) {
                throw new IOException("it exists, and is not a recording");
            }
            return replace(target, content);
        } catch (IOException e) {
            throw new Failure("cannot write " + file, e);
        }
    }

    /** Fails unless a report of these inputs may be written there. */
    static void checkForReport(Path file, List<String> inputs) {
        try {
            Path target = target(file);
            for (String input : inputs.isEmpty() ? List.of(Inputs.STDIN) : inputs) {
                Path read = Path.of(input.equals(Inputs.STDIN) ? "/dev/stdin" : input);
                if (Files.exists(target) && Files.exists(read) && Files.isSameFile(target, read)) {
                    throw new IOException("it is an input");
                }
            }
            if (!Files.isDirectory(target.resolveSibling("."))) {
                throw new IOException("no such folder");
            }
            // The file of a run that is alive is still empty.
            if (target.toString().matches("(?is).*\\.jfr(\\.(gz|zip|lz4))?")) {
                throw new IOException("that is the name of a recording");
            }
            ByteBuffer start = start(target);
            if (IntStream.range(0, start.limit()).anyMatch(i -> start.get(i) == 0)) {
                throw new IOException("it exists, and is a recording or other binary file");
            }
        } catch (IOException e) {
            throw new Failure("cannot write " + file, e);
        }
    }

    /** Call {@link #checkForReport} first. */
    static void writeReport(Path file, byte[] report) {
        try {
            replace(target(file), unfinished -> Files.size(Files.write(unfinished, report)));
        } catch (IOException e) {
            throw new Failure("cannot write " + file, e);
        }
    }

    private static Path target(Path file) throws IOException {
        Path target = OutputPath.of(file).file();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("not an ordinary file");
        }
        return target;
    }

    private static long replace(Path target, Content content) throws IOException {
        Path unfinished = Files.createTempFile(target.getParent(), ".odbg", ".tmp");
        unfinished.toFile().deleteOnExit();
        try {
            long result = content.writeTo(unfinished);
            Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    private static ByteBuffer start(Path file) throws IOException {
        if (file.toFile().length() == 0) {
            return ByteBuffer.allocate(0);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return ByteBuffer.wrap(in.readNBytes(TELLING_BYTES));
        }
    }
}
