package dev.odbg;

/** A stretch of work that is being timed. Open it in a {@code try} with resources. */
public interface Span extends AutoCloseable {
    /** Writes the span's message, on the calling thread. Only the first call counts. */
    @Override
    void close();
}
