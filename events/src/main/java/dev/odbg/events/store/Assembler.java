package dev.odbg.events.store;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Scrubber;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Appends chunks to a file as an ordinary recording: each finished, cut to its size, and without secrets. */
public final class Assembler implements AutoCloseable {
    private final FileChannel out;
    private final Scrubber scrubber = new Scrubber();
    private final Set<Long> startTimes = new HashSet<>();
    private ByteBuffer buffer = ByteBuffer.allocateDirect(0);
    private int damaged;

    /** Goes on after the whole chunks that the file has already. */
    public Assembler(Path file) throws IOException {
        out = PrivateFiles.open(file);
        long end = 0;
        for (ChunkHeader header = wholeChunkAt(out, 0); header != null; header = wholeChunkAt(out, end)) {
            startTimes.add(header.startNanos());
            end += header.size();
        }
        out.truncate(end).position(end);
    }

    /** Returns the header of a chunk that has been flushed at least once and is all there, or null. */
    static @Nullable ChunkHeader wholeChunkAt(FileChannel file, long position) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(ChunkHeader.LENGTH);
        file.read(bytes, position);
        ChunkHeader header = ChunkHeader.read(bytes.flip());
        boolean whole = header != null
                && header.metadataOffset() >= ChunkHeader.LENGTH
                && header.metadataOffset() < header.size()
                && header.size() <= Math.min(file.size() - position, Integer.MAX_VALUE);
        return whole ? header : null;
    }

    /** Appends the chunks of a file. One that is here already is skipped. */
    public void append(FileChannel source) throws IOException {
        long position = 0;
        for (ChunkHeader header = wholeChunkAt(source, 0); header != null; header = wholeChunkAt(source, position)) {
            if (startTimes.add(header.startNanos())) {
                append(source, position, header);
            }
            position += header.size();
        }
    }

    public void append(Path source) throws IOException {
        try (FileChannel channel = FileChannel.open(source)) {
            append(channel);
        }
    }

    public boolean isEmpty() throws IOException {
        return out.size() == 0;
    }

    /** Returns how many chunks were left out, as too damaged to be cleared of secrets. */
    public int damaged() {
        return damaged;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private void append(FileChannel source, long position, ChunkHeader header) throws IOException {
        int size = (int) header.size();
        if (buffer.capacity() < size) {
            buffer = ByteBuffer.allocateDirect((int) Math.min(Integer.MAX_VALUE, size * 5L / 4));
        }
        for (buffer.clear().limit(size); buffer.hasRemaining(); ) {
            if (source.read(buffer, position + buffer.position()) < 0) {
                throw new EOFException("a chunk shrank while it was read");
            }
        }
        header.finish(buffer.flip(), size, header.checkpointOffset(), header.metadataOffset());
        try {
            scrubber.scrub(buffer, (int) header.metadataOffset());
        } catch (IllegalArgumentException e) {
            damaged++;
            return;
        }
        while (buffer.hasRemaining()) {
            out.write(buffer);
        }
    }
}
