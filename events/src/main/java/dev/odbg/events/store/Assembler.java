package dev.odbg.events.store;

import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.chunk.Scrubber;
import dev.odbg.events.chunk.StoredChunk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Appends chunks to a file as an ordinary recording: each finished, cut to its size, and without secrets. */
public final class Assembler implements AutoCloseable {
    private final RandomAccessFile out;
    private final Scrubber scrubber = new Scrubber();
    private final Set<Long> startTimes = new HashSet<>();
    private final JvmEventSurplus surplus;
    private int damaged;

    /** Goes on after the whole chunks that the file has already, and leaves the surplus out of new ones. */
    public Assembler(Path file, JvmEventSurplus surplus) throws IOException {
        this.surplus = surplus;
        out = PrivateFiles.openForData(file);
        long end = 0;
        for (StoredChunk chunk : StoredChunk.allIn(out)) {
            startTimes.add(chunk.header().startNanos());
            end = chunk.end();
        }
        out.setLength(end);
    }

    /** Appends the chunk, unless it is here already. */
    public void append(StoredChunk chunk) throws IOException {
        try {
            if (startTimes.add(chunk.header().startNanos())) {
                Metadata metadata = chunk.metadata();
                scrubber.copy(chunk, metadata, surplus.filter(chunk, metadata), out);
            }
        } catch (IllegalArgumentException e) {
            damaged++;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    public void append(Path source) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(source.toFile(), "r")) {
            for (StoredChunk chunk : StoredChunk.allIn(file)) {
                append(chunk);
            }
        }
    }

    public boolean isEmpty() throws IOException {
        return out.length() == 0;
    }

    /** Returns how many chunks were left out, as too damaged to be cleared of secrets. */
    public int damaged() {
        return damaged;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
