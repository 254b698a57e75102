package dev.odbg.recorder;

import dev.odbg.destination.WriteMeter;
import java.io.IOException;
import java.time.Duration;

/** Decides when the current chunk ends. */
final class Rotation {
    private static final long SECOND = 1_000_000_000;

    private final DiskRecording recording;
    private final RunFiles files;
    private final WriteMeter meter;
    private long chunkBytes;
    private long chunkStart = System.nanoTime();
    private long lastMeasured = chunkStart;
    private long lastWritten = chunkStart;

    Rotation(DiskRecording recording, RunFiles files, WriteMeter meter) {
        this.recording = recording;
        this.files = files;
        this.meter = meter;
    }

    long chunkStart() {
        return chunkStart;
    }

    long lastWritten() {
        return lastWritten;
    }

    void rotateIfDue(boolean possible, boolean anyway) throws IOException {
        long written = meter.unseen();
        try {
            chunkBytes += written;
            long now = System.nanoTime();
            lastWritten = written > 0 ? now : lastWritten;
            if (now - lastMeasured > SECOND) {
                // The JVM's events, and those of other recordings, are not counted as they are written.
                lastMeasured = now;
                chunkBytes = Math.max(chunkBytes, files.currentChunkSize() - Bounds.CHUNK_OVERHEAD);
                recording.keepFinishedChunks();
            }
            Duration maxAge = files.bounds().maxAge();
            boolean old = maxAge != null && now - chunkStart > Math.max(SECOND, maxAge.toNanos() / 4);
            if (possible && (anyway || old || chunkBytes >= files.chunkLimit())) {
                startChunk();
                recording.rotate();
            }
            files.kept().thinNext();
        } finally {
            meter.seen(written);
        }
    }

    void startChunk() {
        chunkBytes = 0;
        chunkStart = System.nanoTime();
    }
}
