package dev.odbg.bench;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * Two threads hash without a pause, and write 10,000 messages a second between them, into the recording that it is
 * given. It prints the share of their time that went to statements and to the JVM's other threads. That is the
 * throughput that a CPU-bound service loses; counting the work done instead varies by ten times as much.
 */
final class BusyService {
    private static final long SECOND = 1_000_000_000;
    private static final long PERIOD = 4 * SECOND;
    private static final int WORKERS = 2;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private BusyService() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            System.setProperty("odbg.filter", "2");
            System.setProperty("odbg.output", arguments[0]);
        }
        DebugChannel channel = Odbg.component("service").channel("Request");
        // At this rate the JIT takes a while to get to the statement.
        IntStream.range(0, 2).forEach(warmUp -> measure(channel));
        System.out.println(measure(channel));
    }

    private static double measure(DebugChannel channel) {
        long before = processNanos();
        long useful = IntStream.range(0, WORKERS)
                .mapToObj(id -> CompletableFuture.supplyAsync(() -> work(channel), task -> new Thread(task).start()))
                .toList()
                .stream()
                .mapToLong(CompletableFuture::join)
                .sum();
        return (double) (processNanos() - before - useful) / (WORKERS * PERIOD);
    }

    /** Returns this thread's processor time outside statements. */
    private static long work(DebugChannel channel) {
        long start = System.nanoTime();
        long hash = start;
        long inStatements = 0;
        for (long due = start; due - start < PERIOD; due += SECOND * WORKERS / 10_000) {
            long now;
            do {
                for (int i = 0; i < 2_000; i++) {
                    hash = (hash ^ (hash >>> 29)) * 0xbf58476d1ce4e5b9L + i;
                }
                now = System.nanoTime();
            } while (now - due < 0);
            channel.at(2).log(Changing.TEMPLATE, hash >>> 32, Changing.name((int) hash), now & 0xffff);
            inStatements += System.nanoTime() - now;
        }
        return THREADS.getCurrentThreadCpuTime() - inStatements;
    }

    private static long processNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
