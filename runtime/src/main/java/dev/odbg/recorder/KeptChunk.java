package dev.odbg.recorder;

import dev.odbg.events.chunk.Constants;
import dev.odbg.events.chunk.PrunedCopy;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.store.JvmEventSizes;
import dev.odbg.events.store.JvmEventSurplus;
import dev.odbg.events.store.PrivateFiles;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** One of JFR's finished chunks, under a second name in the run's folder, so that it stays when JFR deletes its own. */
final class KeptChunk {
    /** Writes what is to stay of a chunk. */
    interface Copier {
        void copy(StoredChunk chunk, RandomAccessFile out) throws IOException;
    }

    private final RunFolder.ChunkFile original;
    private final Path path;
    private final Path unfinished;
    private final long endMillis;
    private final boolean mayHaveFailures;
    private long size;
    private boolean copy;
    private @Nullable JvmEventSizes jvmEvents;

    KeptChunk(RunFolder.ChunkFile original, RunFolder run, boolean mayHaveFailures) throws IOException {
        this.mayHaveFailures = mayHaveFailures;
        this.original = original;
        path = run.path().resolve(original.startNanos() + ".jfr");
        unfinished = run.unfinishedChunk();
        size = original.size();
        endMillis = original.path().toFile().lastModified();
        try {
            Files.createLink(path, original.path());
        } catch (FileSystemException | UnsupportedOperationException e) {
            copy = true;
            Files.copy(original.path(), unfinished, StandardCopyOption.REPLACE_EXISTING);
            Files.move(unfinished, path, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    RunFolder.ChunkFile file() {
        return new RunFolder.ChunkFile(path, original.startNanos(), size, true);
    }

    long originalSize() {
        return original.size();
    }

    long endMillis() {
        return endMillis;
    }

    /** Whether it takes room beside JFR's original, or soon will. */
    boolean isCopy() {
        return copy;
    }

    void countAsCopy() {
        copy = true;
    }

    JvmEventSizes jvmEvents() {
        if (jvmEvents == null) {
            jvmEvents = JvmEventSizes.in(path);
        }
        return jvmEvents;
    }

    boolean mayHaveFailures() {
        return mayHaveFailures;
    }

    /** Replaces the file with a copy that lacks its part of the surplus. */
    void leaveOut(JvmEventSurplus surplus) throws IOException {
        try {
            rewrite((chunk, out) -> {
                Constants constants = new Constants(chunk);
                PrunedCopy.write(constants, surplus.filter(chunk, constants.metadata()), out);
            });
        } catch (IllegalArgumentException damaged) {
            // It stays as it is, for a reader to get out what it can, and is not tried again.
            jvmEvents = new JvmEventSizes();
        }
    }

    /** Replaces the file in one step. Throws {@link IllegalArgumentException} if it is damaged. */
    void rewrite(Copier copier) throws IOException {
        try {
            try (RandomAccessFile in = new RandomAccessFile(path.toFile(), "r");
                    RandomAccessFile out = PrivateFiles.openForData(unfinished)) {
                out.setLength(0);
                StoredChunk chunk = StoredChunk.firstIn(in);
                if (chunk == null) {
                    throw new IllegalArgumentException(path + " is cut short");
                }
                copier.copy(chunk, out);
            }
            Files.move(unfinished, path, StandardCopyOption.ATOMIC_MOVE);
            size = Files.size(path);
            jvmEvents = null;
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    /** Makes a chunk that has been rewritten stand for the time of a later one too. */
    void lastThrough(RandomAccessFile laterFile) throws IOException {
        StoredChunk later = StoredChunk.firstIn(laterFile);
        if (later != null && Files.exists(path)) {
            try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
                StoredChunk own = StoredChunk.firstIn(file);
                if (own != null) {
                    own.header().lastThrough(later.header(), file);
                }
            }
        }
    }
}
