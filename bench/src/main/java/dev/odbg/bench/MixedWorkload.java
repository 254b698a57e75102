package dev.odbg.bench;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.bench.fixture.Changing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jdk.jfr.Recording;

/** Records {@code COUNT} one-line messages of mixed types and shapes, from four threads, as {@code FILE}. */
final class MixedWorkload {
    private static final int THREADS = 4;
    private static final DebugComponent OMP = Odbg.component("omptarget");
    private static final DebugComponent CUDA = Odbg.component("CUDA", "TARGET CUDA RTL");
    private static final DebugChannel MAPPING = OMP.channel(DebugType.MAPPING);
    private static final DebugChannel TRANSFER = CUDA.channel(DebugType.DATA_TRANSFER);
    private static final DebugChannel KERNEL = CUDA.channel(DebugType.KERNEL);
    private static final DebugChannel CACHE = OMP.channel("Cache");

    private MixedWorkload() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int each = Integer.parseInt(arguments[1]) / THREADS;
        try (Recording recording = new Recording(Map.of("odbg.Filter#spec", "3", "jdk.DataLoss#enabled", "true"))) {
            recording.setDestination(Path.of(arguments[0]));
            recording.start();
            List<Thread> threads = IntStream.range(0, THREADS)
                    .mapToObj(id -> new Thread(() -> write(id, each), "worker-" + id))
                    .toList();
            threads.forEach(Thread::start);
            for (Thread thread : threads) {
                thread.join();
            }
            recording.stop();
        }
    }

    private static void write(int seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < count; i++) {
            long bytes = random.nextLong(1L << 32);
            String name = Changing.name(i);
            int device = random.nextInt(8);
            switch (random.nextInt(8)) {
                case 0 -> KERNEL.log("Kernel finished and its queue is empty");
                case 1 -> KERNEL.at(2).logf("Launching %s with %d teams", name, bytes % 4096);
                case 2 -> CACHE.at(3).log("Looked up {} in bucket {}", name, i);
                case 3, 4 -> MAPPING.at(2).log("On device {}, {} maps {} bytes at offset {}", device, name, bytes, i);
                default -> TRANSFER.log(Changing.TEMPLATE, bytes, name, device);
            }
            if (i % 1_000 == 999) {
                // Leaves JFR's own thread a core now and then, or JDK 17 would drop events.
                LockSupport.parkNanos(1_000_000);
            }
        }
    }
}
