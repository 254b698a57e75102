package dev.odbg.recording;

import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.nio.file.Path;

/** What odbg does through the JDK's management modules, where they are present. */
final class Management {
    private Management() {}

    static boolean isPresent() {
        return ModuleLayer.boot().findModule("jdk.management").isPresent();
    }

    /** Returns whether JFR took the folder. */
    static boolean setRepository(Path folder) {
        // A diagnostic command has quotes, but no way to escape them.
        String path = folder.toString();
        String quote = path.contains("\"") ? "'" : "\"";
        return !path.contains(quote)
                && !path.contains("\n")
                && !path.contains("%")
                && Beans.configureJfr("repositorypath=" + quote + path + quote);
    }

    /** Whether a thread is waiting for the end of another than {@code expected}, as far as can be told. */
    static boolean joinsAnotherThan(Thread waiter, Thread expected) {
        return isPresent() && Beans.waitsOnAnotherThan(waiter, expected);
    }

    /** Apart, so that the outer class loads without the modules. */
    private static final class Beans {
        private Beans() {}

        static boolean configureJfr(String option) {
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new javax.management.ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "jfrConfigure",
                                new Object[] {new String[] {option}},
                                new String[] {String[].class.getName()});
                return true;
            } catch (javax.management.JMException | RuntimeException e) {
                return false;
            }
        }

        @SuppressWarnings("deprecation")
        static boolean waitsOnAnotherThan(Thread waiter, Object expected) {
            ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(waiter.getId());
            LockInfo lock = info == null ? null : info.getLockInfo();
            return lock != null && lock.getIdentityHashCode() != System.identityHashCode(expected);
        }
    }
}
