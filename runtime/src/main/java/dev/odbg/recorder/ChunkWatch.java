package dev.odbg.recorder;

import dev.odbg.events.chunk.ChunkHeader;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.store.RunFolder;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Notices chunks that someone has deleted or truncated, which JFR does not. Each chunk of a recording starts where the
 * one before it ends, so a loss is a hole in time. Those that {@link KeptChunks} has taken, it watches itself.
 */
final class ChunkWatch {
    /** A chunk as it last was. */
    private record Seen(ChunkHeader header, long length) {}

    private static final long SLACK_NANOS = 1_000_000;

    private final RunFiles files;
    private final Set<File> truncated = new HashSet<>();
    private Map<File, Seen> seen = new HashMap<>();
    private long oldestExpected;
    private volatile @Nullable Seen live;

    ChunkWatch(RunFiles files) {
        this.files = files;
    }

    /** Expects chunks from this time on. */
    synchronized void start(long epochNanos) throws IOException {
        Long first = scan().ceilingKey(epochNanos);
        oldestExpected = first == null ? epochNanos : first;
    }

    /** Returns the size of the live chunk at the last look. */
    long liveSize() {
        Seen chunk = live;
        return chunk == null ? 0 : chunk.length();
    }

    /** Returns when the live chunk started, or 0 if there was none at the last look. */
    long liveStart() {
        Seen chunk = live;
        return chunk == null ? 0 : chunk.header().startNanos();
    }

    /** Returns a value that changes with each flush, or 0 if the live chunk has had none. */
    long lastFlush() {
        Seen chunk = live;
        return chunk == null || chunk.header().metadataOffset() == 0
                ? 0
                : chunk.header().startNanos() + chunk.header().size();
    }

    /** Returns the holes between the newest kept chunk and {@code until}. */
    synchronized List<Hole> holes(long until) throws IOException {
        List<RunFolder.ChunkFile> kept = files.kept().list();
        long expected = Math.max(
                oldestExpected, kept.isEmpty() ? 0 : kept.get(kept.size() - 1).startNanos());
        List<Hole> holes = new ArrayList<>();
        live = null;
        for (Seen chunk : scan().tailMap(expected, true)
                .headMap(Math.max(expected, until))
                .values()) {
            ChunkHeader header = chunk.header();
            if (header.startNanos() - expected > SLACK_NANOS) {
                holes.add(new Hole(expected, header.startNanos()));
            }
            expected = header.finished() ? header.startNanos() + header.durationNanos() : Hole.OPEN;
            live = header.finished() ? null : chunk;
        }
        if (until - expected > SLACK_NANOS) {
            holes.add(new Hole(expected, until));
        }
        return holes;
    }

    /** Deletes what is left of truncated chunks, which no reader can use. */
    synchronized void deleteTruncated() {
        truncated.forEach(File::delete);
        truncated.clear();
    }

    /** Returns the intact chunks by their start. */
    private NavigableMap<Long, Seen> scan() throws IOException {
        Map<File, Seen> found = new HashMap<>();
        scan(files.run().path().toFile(), found);
        Path repository = files.run().actualRepository();
        if (!repository.startsWith(files.run().path())) {
            scan(repository.toFile(), found);
        }
        seen = found;
        TreeMap<Long, Seen> chunks = new TreeMap<>();
        for (Seen chunk : found.values()) {
            chunks.merge(chunk.header().startNanos(), chunk, (a, b) -> a.length() > b.length() ? a : b);
        }
        return chunks;
    }

    /** Throws rather than take for lost what cannot be read, as when the process has no file descriptor left. */
    private void scan(File folder, Map<File, Seen> found) throws IOException {
        File[] entries = folder.listFiles();
        if (entries == null && folder.isDirectory()) {
            throw new IOException("cannot list " + folder);
        }
        for (File entry : entries == null ? new File[0] : entries) {
            if (!entry.getName().endsWith(".jfr")) {
                scan(entry, found);
            } else if (!truncated.contains(entry)
                    && !entry.toPath().equals(files.run().assembled())) {
                Seen before = seen.get(entry);
                boolean same = before != null && before.header().finished() && before.length() == entry.length();
                // A finished chunk that has changed is a thinned copy, or cut short.
                Seen chunk = same
                        ? before
                        : read(entry, before == null || before.header().finished() ? null : before);
                if (chunk != null) {
                    found.put(entry, chunk);
                }
            }
        }
    }

    private @Nullable Seen read(File path, @Nullable Seen before) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            byte[] bytes = new byte[ChunkHeader.LENGTH];
            ChunkHeader header = file.read(bytes) < bytes.length ? null : ChunkHeader.read(ByteBuffer.wrap(bytes));
            long length = file.length();
            if (header == null && before == null) {
                // JFR may have only just created it.
                return null;
            }
            if (header == null
                    || length < Math.max(header.size(), before == null ? 0 : before.length())
                    || !hasItsCheckpoints(
                            file, header, before == null ? 0 : before.header().checkpointOffset())) {
                truncated.add(path);
                return null;
            }
            return new Seen(header, length);
        } catch (FileNotFoundException e) {
            if (path.exists()) {
                throw e;
            }
            return null;
        }
    }

    /**
     * JFR writes on past a truncation, which leaves zeros. Each flush ends with a checkpoint that points to the one
     * before it, so the zeros break that chain.
     */
    private static boolean hasItsCheckpoints(RandomAccessFile file, ChunkHeader header, long backTo)
            throws IOException {
        byte[] bytes = new byte[64];
        long at = header.checkpointOffset();
        while (at >= Math.max(ChunkHeader.LENGTH, backTo)) {
            file.seek(at);
            Cursor event = new Cursor(ByteBuffer.wrap(bytes, 0, Math.max(0, file.read(bytes)))).seek(0);
            if (event.number() <= 0 || event.number() != Cursor.CHECKPOINT) {
                return false;
            }
            // Its start and duration come before the distance.
            long distance = event.skipNumbers(2).number();
            at = distance < 0 ? at + distance : 0;
        }
        return true;
    }
}
