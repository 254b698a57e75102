package dev.odbg.recorder;

import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** What odbg does through the JDK's management modules, where they are present. */
public final class Management {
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
                && !isCalledFromJmx()
                && !isCalledFromStartOfLogManager()
                && Beans.configureJfrInTime("repositorypath=" + quote + path + quote);
    }

    /** Whether a thread is waiting for the end of another than {@code expected}, as far as can be told. */
    static boolean joinsAnotherThan(Thread waiter, Thread expected) {
        return isPresent() && Beans.waitsOnAnotherThan(waiter, expected);
    }

    /** JMX logs while it starts, which can start odbg through a bridge. It is in no state to be used then. */
    public static boolean isCalledFromJmx() {
        return isCalledFrom(frame ->
                frame.getClassName().matches("(com\\.sun\\.jmx|javax\\.management|java\\.lang\\.management)\\..*"));
    }

    /** Tomcat's LogManager makes its handlers while it starts, and JMX cannot start before it has. */
    private static boolean isCalledFromStartOfLogManager() {
        return isCalledFrom(frame -> frame.getClassName().equals("java.util.logging.LogManager")
                && frame.getMethodName().equals("getLogManager"));
    }

    private static boolean isCalledFrom(Predicate<StackWalker.StackFrame> caller) {
        return StackWalker.getInstance().walk(frames -> frames.anyMatch(caller));
    }

    /** Apart, so that the outer class loads without the modules. */
    private static final class Beans {
        private static final long PATIENCE_SECONDS = 5;

        private Beans() {}

        /** On a thread of its own: JMX's start takes locks and logs, and the caller may hold what it needs. */
        static boolean configureJfrInTime(String option) {
            CompletableFuture<javax.management.MBeanServer> server =
                    CompletableFuture.supplyAsync(ManagementFactory::getPlatformMBeanServer, work -> {
                        Thread thread = new Thread(null, work, "odbg start", 0, false);
                        thread.setDaemon(true);
                        thread.start();
                    });
            try {
                server.get(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .invoke(
                                new javax.management.ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "jfrConfigure",
                                new Object[] {new String[] {option}},
                                new String[] {String[].class.getName()});
                return true;
            } catch (javax.management.JMException | ExecutionException | TimeoutException | RuntimeException e) {
                return false;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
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
