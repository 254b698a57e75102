package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Predicate;

/** Copies a stream to a file, as chunks are not read in the order in which they come. */
final class Spool {
    private final InputStream stream;
    private final Source to;
    private final byte[] buffer = new byte[1 << 16];
    private long size;

    /** The end of the last chunk that is known, by its header. */
    private long chunksEnd;

    /** How many of the last bytes came in blocks of one value. A header can claim any size, but no chunk is like that. */
    private long uniform;

    private Spool(InputStream stream, Source to) {
        this.stream = stream;
        this.to = to;
    }

    /**
     * Stops early where the stream is no recording, as it may never end.
     *
     * @param isWanted whether something else than a recording is of use, by its first bytes
     */
    static void copy(InputStream stream, Source to, Predicate<ByteBuffer> isWanted, Findings findings) {
        Spool spool = new Spool(stream, to);
        try {
            spool.copy(isWanted, findings);
        } catch (IOException e) {
            findings.damage(to.name() + ": unreadable after " + spool.size + " bytes: " + Failure.reason(e));
        }
    }

    private void copy(Predicate<ByteBuffer> isWanted, Findings findings) throws IOException {
        int count = read(ChunkHeader.LENGTH);
        ByteBuffer start = ByteBuffer.wrap(buffer, 0, count);
        boolean needsChunks = ChunkHeader.startsAt(start, 0) || !isWanted.test(start);
        for (; count > 0; count = read(0)) {
            TemporaryFiles.write(to.channel(), ByteBuffer.wrap(buffer, 0, count), size);
            size += count;
            uniform = Arrays.equals(buffer, 0, count - 1, buffer, 1, count) ? uniform + count : 0;
            if (uniform > ChunkScanner.LONGEST_WITHOUT_CHUNK || (needsChunks && isFarPastChunks())) {
                refuseRest(needsChunks, findings);
                return;
            }
        }
    }

    /** Reads exactly so many bytes if there are that many, and for 0 whatever has come. */
    private int read(int exactly) throws IOException {
        try {
            return exactly > 0 ? stream.readNBytes(buffer, 0, exactly) : stream.read(buffer);
        } catch (RuntimeException e) {
            // LZ4's reader reports a bad header or block in this way.
            throw new IOException(e.getMessage(), e);
        }
    }

    private boolean isFarPastChunks() throws IOException {
        if (size - chunksEnd > ChunkScanner.LONGEST_WITHOUT_CHUNK) {
            chunksEnd = ChunkScanner.statedEnd(to, chunksEnd);
        }
        return size - chunksEnd > ChunkScanner.LONGEST_WITHOUT_CHUNK;
    }

    private void refuseRest(boolean needsChunks, Findings findings) throws IOException {
        chunksEnd = ChunkScanner.statedEnd(to, chunksEnd);
        // What has no chunk at all is named by the scanner.
        if (chunksEnd > 0 || !needsChunks) {
            long end = chunksEnd > 0 && chunksEnd <= size ? chunksEnd : size - uniform;
            to.channel().truncate(end);
            findings.damage(to.name() + ": after byte " + end + " come more than "
                    + (ChunkScanner.LONGEST_WITHOUT_CHUNK >> 20)
                    + " MiB that are no recording, so the rest is not read; only a plain file is searched to its end");
        }
    }
}
