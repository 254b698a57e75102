package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Copies a stream to a file, as chunks are not read in the order in which they come. */
final class Spool {
    private Spool() {}

    /** Stops early if the stream is no recording, as it may never end; text is copied whole if {@code takesText}. */
    static void copy(InputStream stream, Source to, boolean takesText, Findings findings) {
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        try {
            int count = stream.readNBytes(buffer, 0, ChunkHeader.LENGTH);
            boolean wanted = (takesText && buffer[0] != 0) || GzipInput.startsAt(ByteBuffer.wrap(buffer));
            for (; count > 0 && (wanted || size < ChunkScanner.LONGEST_WITHOUT_CHUNK); count = stream.read(buffer)) {
                ByteBuffer block = ByteBuffer.wrap(buffer, 0, count);
                wanted = wanted || IntStream.range(0, count).anyMatch(at -> ChunkHeader.startsAt(block, at));
                TemporaryFiles.write(to.channel(), block, size);
                size += count;
            }
        } catch (IOException e) {
            findings.damage(to.name() + ": unreadable after " + size + " bytes: " + Failure.reason(e));
        }
    }
}
