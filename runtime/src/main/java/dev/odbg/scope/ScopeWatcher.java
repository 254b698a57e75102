package dev.odbg.scope;

/** Is told what happens to one scope. Each method gets the watcher of the request, which is the outermost scope's. */
public interface ScopeWatcher {
    void fail(ScopeWatcher request);

    void label(String label);

    /** Comes once. */
    void close(ScopeWatcher request, String path);

    /** A task has been given this request, and may run at any time. */
    void willBeCarried();

    /** Such a task begins or ends. */
    void carried(boolean begins);
}
