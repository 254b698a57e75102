package dev.odbg.tools.sieve;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.chunk.StoredChunk;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a chunk's metadata unless its bytes are those read last, as they are for most chunks of one JVM. */
final class RecentMetadata {
    private record Known(ByteBuffer bytes, Metadata metadata) {}

    private static volatile @Nullable Known last;

    private RecentMetadata() {}

    /** Throws {@link IllegalArgumentException} if it is damaged. */
    static Metadata of(byte[] chunk, ChunkHeader header) {
        Cursor in = new Cursor(ByteBuffer.wrap(chunk));
        in.eventAt(header.metadataOffset());
        // Its time, duration and number differ from chunk to chunk.
        int start = in.skipNumbers(3).position();
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOfRange(chunk, start, in.eventEnd()));
        Known known = last;
        if (known == null || !known.bytes.equals(bytes)) {
            StoredChunk.Bytes file = (from, into, length) -> System.arraycopy(chunk, (int) from, into, 0, length);
            known = new Known(bytes, new StoredChunk(file, 0, header).metadata());
            last = known;
        }
        return known.metadata;
    }
}
