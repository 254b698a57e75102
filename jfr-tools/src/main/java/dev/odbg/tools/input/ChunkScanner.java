package dev.odbg.tools.input;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the chunks in a source by their headers, and what lies between them. */
final class ChunkScanner {
    /** A recording whose start is damaged has a header by then. */
    static final long LONGEST_WITHOUT_CHUNK = 32 << 20;

    /** {@code FLR\0}, after which comes the major version. */
    private static final int MAGIC = 0x464c_5200;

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
            findings.damage(source.name() + ": empty"
                    + (Source.isNamedRecording(source.name())
                            ? " (a JVM writes its recording's file when the recording ends)"
                            : ""));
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

    /** Returns where the last chunk from {@code from} on ends by its header, or {@code from} if there is none. */
    static long statedEnd(Source source, long from) throws IOException {
        ChunkScanner scanner = new ChunkScanner(source, new Findings());
        long end = from;
        for (long position = from; position < scanner.size; ) {
            ChunkHeader header = scanner.headerAt(position);
            if (header == null) {
                position = scanner.nextHeader(position + 1, scanner.size);
            } else {
                end = position + Math.max(ChunkHeader.LENGTH, Math.min(header.size(), Long.MAX_VALUE - position));
                position = end;
            }
        }
        return end;
    }

    /** Returns where to go on. */
    private long readFrom(long position) throws IOException {
        ChunkHeader header = headerAt(position);
        if (header == null) {
            long next = nextHeader(position + 1, size);
            findings.damage(source.name() + ": " + describe(position, next));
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

    /** Says what these bytes are, which have no chunk. */
    private String describe(long from, long to) throws IOException {
        ByteBuffer start = source.read(ByteBuffer.allocate(ChunkHeader.LENGTH), from);
        boolean all = from == 0 && to == size;
        String bytes = "bytes " + from + " to " + to;
        if (start.limit() >= Long.BYTES && start.getInt(0) == MAGIC && start.getChar(Integer.BYTES) < 2) {
            return (all ? "this is" : bytes + " are") + " in JFR's format from before JDK 11, which has no odbg events";
        }
        if (!all) {
            return bytes + " belong to no readable chunk, and are left out";
        }
        return IntStream.range(0, start.limit()).anyMatch(at -> start.get(at) == 0)
                ? "not a JFR recording, plain or packed once with gzip, zip or LZ4"
                : "not a JFR recording ('odbg import' makes one of a log)";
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
