package dev.odbg.tools.decode;

import java.util.function.Consumer;

/**
 * What a caller of {@link RecordingReader} does with one chunk.
 *
 * @param onMessage takes each message in the order of the file, on a worker thread
 * @param onEnd runs on the caller's thread, in the order of the chunks
 * @param onDiscard runs instead if the messages do not count, as when the chunk is parsed again for a new handler
 */
public record ChunkHandler(Consumer<Message> onMessage, Consumer<ChunkFacts> onEnd, Runnable onDiscard) {
    public ChunkHandler(Consumer<Message> onMessage, Consumer<ChunkFacts> onEnd) {
        this(onMessage, onEnd, () -> {});
    }
}
