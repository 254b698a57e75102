package dev.odbg.tools;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.Span;
import dev.odbg.testing.Await;
import dev.odbg.testing.Launch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Serves one slow request for each way to lose time. With an argument, it serves that many on virtual threads. */
final class SlowRequests {
    private static final DebugChannel APP = Odbg.component("app").channel();
    private static final long LOST_MILLIS = 200;

    private static final class Ledger {}

    private interface Work {
        void run() throws Exception;
    }

    private SlowRequests() {}

    static Launch launch(Path folder, String file) {
        return Launch.in(folder).env("ODBG_HOLD", "2").env("ODBG_SLOW", "1ms").env("ODBG_OUTPUT", file);
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) {
            onVirtualThreads(Integer.parseInt(arguments[0]));
            return;
        }
        queueForALock();
        readFromASlowPeer();
        useAPoolTwice();
        serve("gc", System::gc);
        serve("span", () -> {
            try (Span unused = APP.span("pricing {}", 7)) {
                Thread.sleep(LOST_MILLIS);
            }
        });
        serve("busy", () -> {
            IntStream.range(0, 200).forEach(i -> APP.log("step {}", i));
            for (long start = System.nanoTime(); System.nanoTime() - start < 5 * LOST_MILLIS * 1_000_000; ) {
                Thread.onSpinWait();
            }
            IntStream.range(200, 400).forEach(i -> APP.log("step {}", i));
        });
        // Outside any request.
        Thread.sleep(LOST_MILLIS);
    }

    private static void queueForALock() throws InterruptedException {
        Ledger ledger = new Ledger();
        List<Thread> queue = IntStream.range(0, 3)
                .mapToObj(i -> new Thread(() -> serve("lock-" + i, () -> enter(ledger)), "worker-" + i))
                .toList();
        synchronized (ledger) {
            long start = System.nanoTime();
            queue.forEach(Thread::start);
            Await.until("the workers to queue", () -> queue.stream().allMatch(SlowRequests::isEntering));
            // However late the last one came, the wait is most of its request.
            Thread.sleep(5 * LOST_MILLIS + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
        for (Thread thread : queue) {
            thread.join();
        }
    }

    private static void enter(Ledger ledger) {
        synchronized (ledger) {
            Thread.onSpinWait();
        }
    }

    private static boolean isEntering(Thread thread) {
        return thread.getState() == Thread.State.BLOCKED
                && thread.getStackTrace()[0].getMethodName().equals("enter");
    }

    /** By then, JFR has begun to time the read. */
    private static boolean isReading(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith("sun.nio.ch.")
                        && frame.getMethodName().equals("read"));
    }

    private static void readFromASlowPeer() throws IOException {
        try (ServerSocket peer = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket socket = new Socket(peer.getInetAddress(), peer.getLocalPort());
                Socket accepted = peer.accept()) {
            System.out.print(peer.getLocalPort());
            serve("socket", () -> {
                Thread reader = Thread.currentThread();
                new Thread(() -> run(() -> {
                            Await.until("the read", () -> isReading(reader));
                            Thread.sleep(LOST_MILLIS);
                            accepted.getOutputStream().write(1);
                        }))
                        .start();
                socket.getInputStream().read();
            });
        }
    }

    /** The pool's thread is idle between the two tasks. */
    private static void useAPoolTwice() throws Exception {
        ExecutorService pool = Executors.newSingleThreadExecutor(task -> new Thread(task, "helper"));
        try (Scope scope = Odbg.scope("pool")) {
            pool.submit(scope.wrap(() -> APP.log("first task"))).get();
            Thread.sleep(LOST_MILLIS);
            pool.submit(scope.wrap(() -> {
                        run(() -> new Semaphore(0).tryAcquire(LOST_MILLIS, TimeUnit.MILLISECONDS));
                        APP.log("second task");
                    }))
                    .get();
        }
        pool.shutdown();
    }

    private static void onVirtualThreads(int count) throws Exception {
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        IntStream.range(0, count)
                .forEach(i -> threads.execute(() -> serve("virtual-" + i, () -> {
                    APP.log("began");
                    try (Span unused = APP.span("work {}", i)) {
                        Thread.sleep(30);
                    }
                })));
        threads.shutdown();
        threads.awaitTermination(1, TimeUnit.MINUTES);
    }

    private static void serve(String id, Work work) {
        try (Scope unused = Odbg.scope(id)) {
            run(work);
        }
    }

    private static void run(Work work) {
        try {
            work.run();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
