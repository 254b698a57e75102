package dev.odbg;

import java.util.concurrent.Callable;

/**
 * Marks what a thread writes as part of one request or task, until it closes. Open it in a {@code try} with resources.
 *
 * <p>A scope opened inside another is recorded as {@code outer > inner}, and {@code odbg print --scope} finds it by
 * either id. It has the levels that the outer one raised, while that is open.
 */
public interface Scope extends AutoCloseable {
    /** Returns a task that runs in this scope on any thread, even after the scope has closed here. */
    Runnable wrap(Runnable task);

    /** See {@link #wrap(Runnable)}. */
    <T> Callable<T> wrap(Callable<T> task);

    /**
     * Marks the request as failed. Its held messages are written now, and those that follow when the scope closes. An
     * error that is written in the scope releases them too, so this is for failures that write none.
     */
    void fail();

    /**
     * Says what kind of work this is, such as {@code GET /orders/{id}}, for the event of a failed or slow scope. In a storm,
     * {@link #fail} releases ten times a minute for each label, as an error does for each statement.
     */
    void label(String label);

    @Override
    void close();
}
