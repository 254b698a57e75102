package dev.odbg.events.chunk;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chunk in an open file, which has been flushed at least once and is all there. It is never in memory as a whole. */
public record StoredChunk(Bytes file, long offset, ChunkHeader header) {
    /** A file that is read by position. */
    public interface Bytes {
        /** Fills the start of the array, or throws. */
        void read(long position, byte[] into, int length) throws IOException;
    }

    /** For use inside an application: unlike a channel, this needs no direct memory, and no interrupt closes it. */
    public static List<StoredChunk> allIn(RandomAccessFile file) throws IOException {
        return allIn(bytesOf(file), file.length());
    }

    public static List<StoredChunk> allIn(FileChannel file) throws IOException {
        Bytes bytes = (position, into, length) -> {
            for (ByteBuffer buffer = ByteBuffer.wrap(into, 0, length); buffer.hasRemaining(); ) {
                if (file.read(buffer, position + buffer.position()) < 0) {
                    throw new EOFException("a chunk shrank while it was read");
                }
            }
        };
        return allIn(bytes, file.size());
    }

    public static @Nullable StoredChunk firstIn(RandomAccessFile file) throws IOException {
        return at(bytesOf(file), 0, file.length());
    }

    static Bytes bytesOf(RandomAccessFile file) {
        return (position, into, length) -> {
            file.seek(position);
            file.readFully(into, 0, length);
        };
    }

    public long end() {
        return offset + header.size();
    }

    /** The cursor throws {@link java.io.UncheckedIOException} if the file cannot be read. */
    public Cursor cursor() {
        return new Cursor(file, offset, (int) header.size());
    }

    /** Throws {@link IllegalArgumentException} if it is damaged. */
    public Metadata metadata() {
        return Metadata.read(cursor(), (int) header.metadataOffset());
    }

    private static List<StoredChunk> allIn(Bytes file, long size) throws IOException {
        List<StoredChunk> chunks = new ArrayList<>();
        for (StoredChunk chunk = at(file, 0, size); chunk != null; chunk = at(file, chunk.end(), size)) {
            chunks.add(chunk);
        }
        return chunks;
    }

    private static @Nullable StoredChunk at(Bytes file, long offset, long fileSize) throws IOException {
        byte[] bytes = new byte[ChunkHeader.LENGTH];
        if (fileSize - offset < bytes.length) {
            return null;
        }
        file.read(offset, bytes, bytes.length);
        ChunkHeader header = ChunkHeader.read(ByteBuffer.wrap(bytes));
        return header != null
                        && header.metadataOffset() >= ChunkHeader.LENGTH
                        && header.metadataOffset() < header.size()
                        && header.size() <= Math.min(fileSize - offset, Integer.MAX_VALUE)
                ? new StoredChunk(file, offset, header)
                : null;
    }
}
