package dev.odbg.tools.input;

import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.Metadata;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads a chunk's metadata unless its bytes are those read last, as they are for most chunks of one JVM. */
final class RecentMetadata {
    private record Known(ByteBuffer bytes, Metadata metadata) {}

    private static volatile @Nullable Known last;

    private RecentMetadata() {}

    /** Throws {@link IllegalArgumentException} if it is damaged. */
    static Metadata of(byte[] chunk, int offset) {
        Cursor in = new Cursor(ByteBuffer.wrap(chunk));
        in.eventAt(offset);
        // Its time, duration and number differ from chunk to chunk.
        int start = in.skipNumbers(3).position();
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOfRange(chunk, start, in.eventEnd()));
        Known known = last;
        if (known == null || !known.bytes.equals(bytes)) {
            known = new Known(bytes, Metadata.read(in, offset));
            last = known;
        }
        return known.metadata;
    }
}
