package dev.odbg.events.store;

/**
 * What an event has to do with failures. Times are in the JVM's ticks.
 *
 * @param statement a hash of its component, type, level and template, if it is an error or was released
 * @param request a hash of its outermost scope, or 0
 */
record Clue(Role role, int offset, long start, long end, long thread, long statement, long request) {
    enum Role {
        ERROR,
        FAILED_SCOPE,
        SLOW_SCOPE,
        RELEASED,
        NOTE,
        MESSAGE,
        THREAD_NAME,
        WAIT,
        PAUSE,
        /** It describes the whole chunk. */
        CONTEXT
    }
}
