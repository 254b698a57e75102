package dev.odbg.registry;

import org.jspecify.annotations.Nullable;

/**
 * Runs JFR's set-up apart from the application that happened to cause it. JFR keeps the caller's context class loader
 * in its threads and, on JDK 17, the callers' protection domains, which would keep a web application's classes alive.
 */
public final class Detached {
    private Detached() {}

    /** Whether odbg's classes stay as long as the JVM does, unlike those in an application that can be redeployed. */
    public static boolean isLoadedForGood() {
        ClassLoader own = Detached.class.getClassLoader();
        for (ClassLoader loader = ClassLoader.getSystemClassLoader(); loader != null; loader = loader.getParent()) {
            if (loader == own) {
                return true;
            }
        }
        return own == null;
    }

    /** Returns a daemon thread that has nothing of the caller's. */
    public static Thread thread(Runnable work, String name) {
        // No lambda: this runs at every start, and the first one takes milliseconds.
        return get(new java.security.PrivilegedAction<Thread>() {
            @Override
            public Thread run() {
                Thread thread = new Thread(null, work, name, 0, false);
                thread.setDaemon(true);
                return thread;
            }
        });
    }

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
