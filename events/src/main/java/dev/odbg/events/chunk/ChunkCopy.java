package dev.odbg.events.chunk;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * A copy of a chunk, at the end of a file, with only the events that a filter keeps. It has all the constants and the
 * latest metadata, so it is an ordinary chunk. Making it takes about 200 KB of heap, however large the chunk is.
 */
public final class ChunkCopy {
    private final RandomAccessFile out;
    private final long offset;
    private final byte[] header;

    /**
     * Writes all but the header, without which a copy that was cut off is not taken for a chunk.
     *
     * @throws IllegalArgumentException if the chunk is damaged; the file is then as it was
     */
    public ChunkCopy(StoredChunk chunk, EventFilter filter, RandomAccessFile out) throws IOException {
        this.out = out;
        offset = out.length();
        out.seek(offset);
        try {
            header = copyEvents(chunk, filter, new BufferedOutputStream(streamTo(out), Cursor.WINDOW));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        } catch (IllegalArgumentException e) {
            discard();
            throw e;
        }
    }

    public void finish() throws IOException {
        overwrite(0, header);
    }

    public void discard() throws IOException {
        out.setLength(offset);
    }

    StoredChunk written() {
        return new StoredChunk(
                StoredChunk.bytesOf(out), offset, requireNonNull(ChunkHeader.read(ByteBuffer.wrap(header))));
    }

    void overwrite(int position, byte[] bytes) throws IOException {
        out.seek(offset + position);
        out.write(bytes);
    }

    private static byte[] copyEvents(StoredChunk chunk, EventFilter filter, OutputStream out) throws IOException {
        out.write(new byte[ChunkHeader.LENGTH]);
        ChunkWriter writer = new ChunkWriter(chunk.cursor(), sinkTo(out));
        Cursor event = chunk.cursor();
        for (long type = event.nextEvent(); type >= 0; type = event.nextEvent()) {
            if (type == Cursor.METADATA
                    ? event.eventStart() == chunk.header().metadataOffset()
                    : type == Cursor.CHECKPOINT || filter.keeps(type, event)) {
                writer.add(type, event);
            }
        }
        if (event.eventEnd() != chunk.header().size()) {
            throw new IllegalArgumentException("a bad event size at byte " + event.eventEnd());
        }
        byte[] header = writer.finish(chunk.header());
        if (requireNonNull(ChunkHeader.read(ByteBuffer.wrap(header))).metadataOffset() == 0) {
            throw new IllegalArgumentException(
                    "no metadata at byte " + chunk.header().metadataOffset());
        }
        out.flush();
        return header;
    }

    static ChunkWriter.Sink sinkTo(OutputStream out) {
        return bytes -> {
            try {
                out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    static OutputStream streamTo(RandomAccessFile file) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                file.write(value);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                file.write(bytes, start, length);
            }
        };
    }
}
