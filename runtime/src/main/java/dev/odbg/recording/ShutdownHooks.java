package dev.odbg.recording;

import dev.odbg.events.control.Control;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out which threads are shutdown hooks, which no API tells. The JVM calls {@code start()} on each hook, in no
 * set order, and then joins each. Many markers among them, whose {@code start()} only takes note, make it all but sure
 * that one comes first. A hook is then a thread that existed at that moment, was not running, and is now.
 */
final class ShutdownHooks {
    private static final int MARKERS = 128;
    private static final long SECOND = 1_000_000_000;
    private static final AtomicInteger MARKERS_PASSED = new AtomicInteger();
    private static final AtomicBoolean WATCHES_TEMPORARY = new AtomicBoolean();

    /** The moment of the first marker: the thread that starts the hooks, those running, and the first unused id. */
    private record Beginning(Thread starter, Set<Thread> running, long nextId) {}

    private static volatile @Nullable Beginning beginning;

    private ShutdownHooks() {}

    /** Throws {@link IllegalStateException} if the JVM is shutting down already. */
    static void watch() {
        for (int i = 0; i < MARKERS; i++) {
            Runtime.getRuntime().addShutdownHook(new Marker());
        }
    }

    /** A temporary recording has no markers, and its files must not stay. */
    static void endPausedTemporaryAtExit() {
        if (WATCHES_TEMPORARY.compareAndSet(false, true)) {
            Runtime.getRuntime().addShutdownHook(new Thread(null, ShutdownHooks::endIfPaused, "odbg exit", 0, false));
        }
    }

    static boolean haveStarted() {
        return beginning != null;
    }

    static boolean isJfrs(Thread thread) {
        return thread.getName().equals("JFR Shutdown Hook");
    }

    /** A paused recording gets no word from JFR. */
    private static void endIfPaused() {
        OwnRecording.get().filter(OwnRecording::isPaused).ifPresent(OwnRecording::endAtExit);
    }

    private static Set<Thread> running() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[root.activeCount() * 2 + 64];
        return new HashSet<>(Arrays.asList(threads).subList(0, root.enumerate(threads)));
    }

    @SuppressWarnings("deprecation")
    private static long id(Thread thread) {
        return thread.getId();
    }

    /** The wait of JFR's own hook for the others. */
    static final class Wait {
        private final Thread keeper;
        private final long start = System.nanoTime();
        private long lastFree = start;
        private boolean someoneNeedsJfr;

        Wait(Thread keeper) {
            this.keeper = keeper;
        }

        /**
         * Whether a hook is still at work. One that calls JFR cannot end before this wait does, so that ends it. A daemon
         * thread may be a watchdog that a hook has started, so it counts only while messages are being written.
         */
        boolean goesOn(long lastWritten) {
            Beginning first = beginning;
            long now = System.nanoTime();
            if (first == null
                    || MARKERS_PASSED.get() < MARKERS
                    || first.starter().getState() != Thread.State.WAITING) {
                return now - start < SECOND / 2 || (first != null && now - lastFree < SECOND / 2);
            }
            Set<Thread> threads = running();
            threads.removeAll(List.of(Thread.currentThread(), keeper));
            List<Thread> blocked = threads.stream().filter(Wait::isBlockedByJfr).toList();
            someoneNeedsJfr = !blocked.isEmpty();
            lastFree = blocked.stream().allMatch(Wait::servesAnOperator) ? now : lastFree;
            boolean writing = now - Math.max(start, lastWritten) < SECOND * 3 / 4;
            boolean hookRuns = threads.stream()
                            .anyMatch(thread -> id(thread) < first.nextId()
                                    && !first.running().contains(thread)
                                    && (writing || !thread.isDaemon())
                                    && !isPlainlyNoHook(thread))
                    // A hook that came before every marker is also the first to be joined.
                    || Management.joinsAnotherThan(first.starter(), Thread.currentThread());
            return hookRuns && now - lastFree < SECOND / 2;
        }

        /** A thread that is starting a recording holds a lock that ending a chunk needs. */
        boolean mayRotate() {
            return !someoneNeedsJfr;
        }

        /** These can be made just before the first marker and start just after it, as when main ends during a signal. */
        private static boolean isPlainlyNoHook(Thread thread) {
            return thread.getName().equals("DestroyJavaVM")
                    || thread instanceof ForkJoinWorkerThread
                    || Stream.of(thread.getStackTrace())
                            .anyMatch(frame -> frame.getMethodName().equals("runWorker")
                                    && frame.getClassName().equals(ThreadPoolExecutor.class.getName()));
        }

        /** No hook waits for {@code jcmd} or a JMX client. */
        private static boolean servesAnOperator(Thread thread) {
            return thread.getName().matches("Attach Listener|RMI TCP Connection.*");
        }

        private static boolean isBlockedByJfr(Thread thread) {
            if (thread.getState() != Thread.State.BLOCKED || thread.getName().matches("JFR .*|odbg lease")) {
                return false;
            }
            StackTraceElement[] stack = thread.getStackTrace();
            return stack.length > 0 && stack[0].getClassName().matches("jdk\\.jfr\\..*Record(er|ing)");
        }
    }

    /** Never runs, so joining it takes no time. */
    private static final class Marker extends Thread {
        Marker() {
            super(null, null, "odbg exit marker", 0, false);
            setContextClassLoader(null);
        }

        @Override
        public synchronized void start() {
            if (beginning == null) {
                // The id first: a thread that is made between the two steps must not pass for a hook.
                long nextId = id(new Marker());
                beginning = new Beginning(Thread.currentThread(), running(), nextId);
                System.setProperty(Control.PRESENT, Control.STOPPING);
                endIfPaused();
            }
            MARKERS_PASSED.incrementAndGet();
        }
    }
}
