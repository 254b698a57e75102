package dev.odbg.tools.decode;

import dev.odbg.tools.sieve.Wanted;
import java.util.function.Consumer;

/**
 * What a caller of {@link RecordingReader} does with one chunk.
 *
 * @param events takes each event in the order of the file, on a worker thread
 * @param onEnd runs on the caller's thread, in the order of the chunks
 * @param onDiscard runs instead if the messages do not count, as when the chunk is parsed again for a new handler
 * @param wanted lets the reader leave out other messages, though it need not
 */
public record ChunkHandler(EventHandler events, Consumer<ChunkFacts> onEnd, Runnable onDiscard, Wanted wanted) {
    public ChunkHandler(Consumer<Message> onMessage, Consumer<ChunkFacts> onEnd, Runnable onDiscard, Wanted wanted) {
        this(new EventHandler(onMessage, null, null), onEnd, onDiscard, wanted);
    }

    public ChunkHandler(Consumer<Message> onMessage, Consumer<ChunkFacts> onEnd, Runnable onDiscard) {
        this(onMessage, onEnd, onDiscard, Wanted.ALL);
    }

    public ChunkHandler(Consumer<Message> onMessage, Consumer<ChunkFacts> onEnd) {
        this(onMessage, onEnd, () -> {});
    }

    public Consumer<Message> onMessage() {
        return events.onMessage();
    }

    /** Returns a handler that gives the messages which this one wants to both. */
    public ChunkHandler and(ChunkHandler other) {
        Runnable discardBoth = () -> {
            onDiscard.run();
            other.onDiscard.run();
        };
        return new ChunkHandler(
                onMessage().andThen(other.onMessage()), onEnd.andThen(other.onEnd), discardBoth, wanted);
    }
}
