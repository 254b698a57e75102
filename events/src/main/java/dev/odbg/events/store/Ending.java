package dev.odbg.events.store;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.StoredChunk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * How a run ended. A saved run has this as a mark in its first header, which goes along when the file is renamed, and
 * also tells it from files that are not odbg's to delete.
 */
public enum Ending {
    EXIT('E'),
    CRASH('C'),
    /** A crash that followed another. */
    REPEAT('R');

    /** A crash after a longer run is news of its own. */
    private static final long LONGEST_REPEAT_MILLIS = TimeUnit.HOURS.toMillis(1);

    private final char mark;

    Ending(char mark) {
        this.mark = mark;
    }

    public static Ending ofCrash(boolean afterACrash, long lastedMillis) {
        return afterACrash && lastedMillis < LONGEST_REPEAT_MILLIS ? REPEAT : CRASH;
    }

    /** Returns null if the file has no mark, or cannot be read. */
    static @Nullable Ending markedIn(Path file) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] header = new byte[ChunkHeader.LENGTH];
            in.readFully(header);
            for (Ending ending : values()) {
                if (header[ChunkHeader.SPARE_BYTE] == ending.mark
                        && ChunkHeader.read(ByteBuffer.wrap(header)) != null) {
                    return ending;
                }
            }
            return null;
        } catch (IOException e) {
            return null;
        }
    }

    /** Marks a recording of odbg's events that has no mark, as versions before this saved it. Returns null for others. */
    static @Nullable Ending adopt(Path file) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            StoredChunk first = StoredChunk.firstIn(in);
            if (first == null || !first.metadata().ids().containsKey("odbg.Filter")) {
                return null;
            }
            EXIT.mark(file);
            return EXIT;
        } catch (IOException | IllegalArgumentException | UncheckedIOException e) {
            return null;
        }
    }

    void mark(Path file) throws IOException {
        FileTime saved = Files.getLastModifiedTime(file);
        try (RandomAccessFile out = PrivateFiles.openForData(file)) {
            out.seek(ChunkHeader.SPARE_BYTE);
            out.write(mark);
        }
        Files.setLastModifiedTime(file, saved);
    }
}
