package dev.odbg.recorder;

import dev.odbg.events.message.Timestamps;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import jdk.jfr.Recording;

/** The chunks that were taken out of JFR's hands, and the bounds on their size and age. */
final class KeptChunks {
    private final Deque<RunFolder.ChunkFile> kept = new ArrayDeque<>();
    private final RunFolder run;
    private final Bounds bounds;

    KeptChunks(RunFolder run, Bounds bounds) {
        this.run = run;
        this.bounds = bounds;
    }

    /** Returns them oldest first. */
    synchronized List<RunFolder.ChunkFile> list() {
        return List.copyOf(kept);
    }

    /** Gives the chunks of a stopped recording a second name, so that they stay when JFR deletes its own. */
    void keep(Recording stopped) throws IOException {
        keep(Timestamps.epochNanos(stopped.getStartTime()), Timestamps.epochNanos(stopped.getStopTime()));
    }

    /** Asks JFR before it takes this object's lock, for which a thread that holds JFR's may wait. */
    void afterRotation(Recording running) {
        trim(running.getSize());
    }

    private synchronized void keep(long startNanos, long stopNanos) throws IOException {
        for (RunFolder.ChunkFile chunk : RunFolder.chunksIn(run.repository())) {
            if (chunk.startNanos() >= startNanos && chunk.startNanos() < stopNanos) {
                Path name = run.path().resolve(chunk.startNanos() + ".jfr");
                try {
                    Files.createLink(name, chunk.path());
                } catch (FileSystemException | UnsupportedOperationException e) {
                    Files.copy(chunk.path(), name);
                }
                kept.add(new RunFolder.ChunkFile(name, chunk.startNanos(), chunk.size()));
            }
        }
        trim(0);
    }

    /** Deletes the oldest kept chunks that are past the bounds, but never the newest messages. */
    private synchronized void trim(long sizeOfNewer) {
        long size =
                sizeOfNewer + kept.stream().mapToLong(RunFolder.ChunkFile::size).sum();
        Duration maxAge = bounds.maxAge();
        long oldest = maxAge == null ? 0 : System.currentTimeMillis() - maxAge.toMillis();
        while (kept.size() > (sizeOfNewer > 0 ? 0 : 1)
                && (size > bounds.maxSize() || kept.element().path().toFile().lastModified() < oldest)) {
            size -= kept.element().size();
            kept.remove().path().toFile().delete();
        }
    }
}
