package dev.odbg.recorder;

import dev.odbg.events.control.Control;
import dev.odbg.events.message.Timestamps;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.jfr.consumer.EventStream;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** Finds out who started a thread, which only JFR's own record of it tells. */
final class ThreadStarts {
    private static final long UNKNOWN = 0;

    private final long sinceNanos;
    private final Map<Long, Long> parents = new HashMap<>();
    private final Set<Long> chunksRead = new HashSet<>();

    /** For the threads that start from this time on. */
    ThreadStarts(Instant since) {
        this.sinceNanos = Timestamps.epochNanos(since);
    }

    /** Whether a finished chunk shows that a thread was started by another than {@code parent}. */
    boolean wasStartedByAnother(long thread, long parent) {
        if (!parents.containsKey(thread)) {
            readNewChunks();
        }
        // JFR can lack the thread that starts the hooks after main has ended.
        long recorded = parents.getOrDefault(thread, UNKNOWN);
        return recorded != UNKNOWN && recorded != parent;
    }

    private void readNewChunks() {
        List<RunFolder.ChunkFile> chunks = RunFolder.chunksIn(Path.of(System.getProperty(Control.REPOSITORY_PROPERTY)));
        // A chunk ends where the next one starts, and the last is still being written.
        for (int i = 1; i < chunks.size(); i++) {
            RunFolder.ChunkFile chunk = chunks.get(i - 1);
            if (chunks.get(i).startNanos() >= sinceNanos && chunksRead.add(chunk.startNanos())) {
                try (EventStream events = EventStream.openFile(chunk.path())) {
                    events.setOrdered(false);
                    events.onEvent(
                            "jdk.ThreadStart",
                            event -> parents.put(id(event.getThread("thread")), id(event.getThread("parentThread"))));
                    events.start();
                } catch (IOException e) {
                    // Its threads stay unknown.
                }
            }
        }
    }

    private static long id(@Nullable RecordedThread thread) {
        return thread == null ? UNKNOWN : thread.getJavaThreadId();
    }
}
