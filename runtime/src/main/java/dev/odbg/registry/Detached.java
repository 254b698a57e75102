package dev.odbg.registry;

import org.jspecify.annotations.Nullable;

/**
 * Runs JFR's set-up apart from the application that happened to cause it. JFR keeps the caller's context class loader
 * in its threads and, on JDK 17, the callers' protection domains, which would keep a web application's classes alive.
 */
public final class Detached {
    private Detached() {}

    @SuppressWarnings("removal")
    public static <T extends @Nullable Object> T get(java.security.PrivilegedAction<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader loader = thread.getContextClassLoader();
        thread.setContextClassLoader(Detached.class.getClassLoader());
        try {
            return java.security.AccessController.doPrivileged(work);
        } finally {
            thread.setContextClassLoader(loader);
        }
    }
}
