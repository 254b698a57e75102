package dev.odbg.recorder;

import dev.odbg.events.control.Control;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Finds out which threads are shutdown hooks, which no API tells. The JVM calls {@code start()} on each hook, in no
 * set order, and then joins each. Many markers among them, whose {@code start()} only takes note, make it all but sure
 * that one comes first. A hook is then a thread that existed at that moment, was not running, and is now, unless JFR
 * shows that it was not the JVM that started it.
 */
public final class ShutdownHooks {
    private static final int MARKERS = 128;
    private static final long SECOND = 1_000_000_000;
    private static final AtomicInteger MARKERS_PASSED = new AtomicInteger();

    /** The moment of the first marker: the thread that starts the hooks, those running, and the first unused id. */
    private record Beginning(Thread starter, Set<Thread> running, long nextId, ThreadStarts starts) {}

    private static volatile @Nullable Beginning beginning;

    private ShutdownHooks() {}

    /** Runs {@code atExit} as the hooks start. Throws {@link IllegalStateException} if they have already. */
    static void watch(Runnable atExit) {
        for (int i = 0; i < MARKERS; i++) {
            Runtime.getRuntime().addShutdownHook(new Marker(atExit));
        }
    }

    public static boolean haveStarted() {
        return beginning != null;
    }

    static boolean isJfrs(Thread thread) {
        return thread.getName().equals("JFR Shutdown Hook");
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
        private static final long LONGEST_TURN = SECOND / 20;

        private final Thread ignored;
        private long lastLook = System.nanoTime();

        /** Since the wait began. A time in which the whole JVM stood still hardly counts, as no hook ran in it. */
        private long waited;

        private long lastFree;
        private boolean someoneNeedsJfr;

        Wait(Thread ignored) {
            this.ignored = ignored;
        }

        /**
         * Whether a hook is still at work. One that calls JFR cannot end before this wait does, so that ends it.
         */
        boolean goesOn() {
            Beginning first = beginning;
            long now = System.nanoTime();
            waited += Math.min(now - lastLook, LONGEST_TURN);
            lastLook = now;
            if (first == null
                    || MARKERS_PASSED.get() < MARKERS
                    || first.starter().getState() != Thread.State.WAITING) {
                return waited < SECOND / 2 || (first != null && waited - lastFree < SECOND / 2);
            }
            Set<Thread> threads = running();
            threads.removeAll(List.of(Thread.currentThread(), ignored));
            List<Thread> blocked = threads.stream().filter(Wait::isBlockedByJfr).toList();
            someoneNeedsJfr = !blocked.isEmpty();
            lastFree = blocked.stream().allMatch(Wait::servesAnOperator) ? waited : lastFree;
            boolean hookRuns = threads.stream()
                            .anyMatch(thread -> id(thread) < first.nextId()
                                    && !first.running().contains(thread)
                                    && !thread.getName().equals("DestroyJavaVM")
                                    && !(waited > SECOND
                                            && first.starts().wasStartedByAnother(id(thread), id(first.starter()))))
                    // A hook that came before every marker is also the first to be joined.
                    || Management.joinsAnotherThan(first.starter(), Thread.currentThread());
            return hookRuns && waited - lastFree < SECOND / 2;
        }

        /** A thread that is starting a recording holds a lock that ending a chunk needs. */
        boolean mayRotate() {
            return !someoneNeedsJfr;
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
        private final Runnable atExit;

        Marker(Runnable atExit) {
            super(null, null, "odbg exit marker", 0, false);
            this.atExit = atExit;
            setContextClassLoader(null);
        }

        @Override
        public synchronized void start() {
            if (beginning == null) {
                // The id first: a thread that is made between the two steps must not pass for a hook.
                long nextId = id(new Marker(atExit));
                beginning = new Beginning(Thread.currentThread(), running(), nextId, new ThreadStarts(Instant.now()));
                System.setProperty(Control.PRESENT, Control.STOPPING);
                atExit.run();
            }
            MARKERS_PASSED.incrementAndGet();
        }
    }
}
