package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the chunks in a source by their headers, and what lies between them. */
final class ChunkScanner {
    /** A recording whose start is damaged has a header by then. */
    static final long LONGEST_WITHOUT_CHUNK = 32 << 20;

    private static final int SEARCH_BLOCK = 1 << 16;

    private final Source source;
    private final Findings findings;
    private final long size;
    private final List<Chunk> chunks = new ArrayList<>();

    private ChunkScanner(Source source, Findings findings) throws IOException {
        this.source = source;
        this.findings = findings;
        this.size = source.channel().size();
    }

    static List<Chunk> scan(Source source, Findings findings) throws IOException {
        ChunkScanner scanner = new ChunkScanner(source, findings);
        if (scanner.size == 0) {
            findings.damage(source.name() + ": empty (a JVM writes its recording's file when the recording ends)");
        }
        for (long position = 0; position < scanner.size; ) {
            position = scanner.readFrom(position);
        }
        return scanner.chunks;
    }

    /** Whether a source has a chunk where a recording would, even one that has lost its start. */
    static boolean findsAny(Source source) throws IOException {
        ChunkScanner scanner = new ChunkScanner(source, new Findings());
        long end = Math.min(scanner.size, LONGEST_WITHOUT_CHUNK);
        return scanner.nextHeader(0, end) < end;
    }

    /** Returns where to go on. */
    private long readFrom(long position) throws IOException {
        ChunkHeader header = headerAt(position);
        if (header == null) {
            long next = nextHeader(position + 1, size);
            findings.damage(source.name()
                    + (position == 0 && next == size
                            ? ": not a JFR recording ('odbg import' makes one of a log)"
                            : ": bytes " + position + " to " + next
                                    + " belong to no readable chunk, and are left out"));
            return next;
        }
        boolean sane = header.size() >= ChunkHeader.LENGTH;
        boolean fits = sane && header.size() <= size - position;
        long end = position + header.size();
        long next =
                fits && (end == size || headerAt(end) != null) ? end : nextHeader(position + ChunkHeader.LENGTH, size);
        Chunk chunk =
                new Chunk(source, position, sane ? Math.min(header.size(), next - position) : next - position, header);
        if (!header.finished()) {
            findings.note(chunk.place() + " was still being written: the last second or so is not in it");
        }
        if (header.finished() || header.metadataOffset() != 0) {
            chunks.add(chunk);
            if (chunk.length() != header.size()) {
                findings.damage(chunk.place() + " is cut short: it has " + chunk.length() + " of " + header.size()
                        + " bytes, and the messages after its last whole flush are missing");
            }
        }
        // What follows an unfinished chunk's stated size is its next flush, in the making.
        return header.finished() ? position + chunk.length() : next;
    }

    private @Nullable ChunkHeader headerAt(long position) throws IOException {
        return ChunkHeader.read(source.read(ByteBuffer.allocate(ChunkHeader.LENGTH), position));
    }

    private long nextHeader(long from, long end) throws IOException {
        ByteBuffer block = ByteBuffer.allocate(SEARCH_BLOCK + Long.BYTES);
        for (long start = from; start < end; start += SEARCH_BLOCK) {
            source.read(block.clear(), start);
            for (int at = 0; at < Math.min(SEARCH_BLOCK, block.limit()); at++) {
                if (ChunkHeader.startsAt(block, at) && !isHeaderCopy(start + at) && headerAt(start + at) != null) {
                    return start + at;
                }
            }
        }
        return end;
    }

    /** Each flush writes a copy of the header into the chunk, as an array: its length, 68, stands before it. */
    private boolean isHeaderCopy(long position) throws IOException {
        ByteBuffer before = source.read(ByteBuffer.allocate(2), Math.max(0, position - 2));
        return before.limit() == 2 && before.get(0) == 1 && before.get(1) == ChunkHeader.LENGTH;
    }
}
