package dev.odbg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.DebugChannel;
import dev.odbg.DebugComponent;
import dev.odbg.DebugType;
import dev.odbg.Odbg;
import dev.odbg.Scope;
import dev.odbg.bench.fixture.Changing;
import dev.odbg.bench.fixture.Workload;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import jdk.jfr.Recording;

/** Records {@code COUNT} one-line messages from four threads. Its arguments are {@code FILE COUNT KIND}. */
final class MixedWorkload {
    /** Which statements write. */
    enum Kind {
        /** Five, of mixed types and shapes. */
        MIXED,
        /** The 48 of {@link Workload}. */
        TEMPLATES,
        /** The same, in scopes, and now and then with {@link MixedWorkload#RARE_WORD} for an argument. */
        REQUESTS,
        /** The 48 in scopes, of which one in a thousand ends with an exception. */
        FEW_FAILING,
        /** The same with one in ten, so that most bytes are of failures, as when messages are held. */
        MANY_FAILING
    }

    static final int THREADS = 4;
    static final int PER_REQUEST = 10;
    static final String RARE_WORD = "timeout";

    private static final int RARE_EVERY = 50_000;
    private static final DebugComponent OMP = Odbg.component("omptarget");
    private static final DebugComponent CUDA = Odbg.component("CUDA", "TARGET CUDA RTL");
    private static final DebugChannel MAPPING = OMP.channel(DebugType.MAPPING);
    private static final DebugChannel TRANSFER = CUDA.channel(DebugType.DATA_TRANSFER);
    private static final DebugChannel KERNEL = CUDA.channel(DebugType.KERNEL);
    private static final DebugChannel CACHE = OMP.channel("Cache");
    private static final DebugChannel[] SERVICE =
            Workload.loggers(name -> Odbg.component(name).channel(), DebugChannel[]::new);

    private MixedWorkload() {}

    static String requestId(int thread, int nth) {
        return "request-" + (nth * THREADS + thread);
    }

    static long rareMessages(int messages) {
        return THREADS * ((messages / THREADS + RARE_EVERY - 1L) / RARE_EVERY);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int each = Integer.parseInt(arguments[1]) / THREADS;
        Kind kind = Kind.valueOf(arguments[2]);
        // Errors also go to stderr.
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        try (Recording recording = new Recording(Map.of("odbg.Filter#spec", "3", "jdk.DataLoss#enabled", "true"))) {
            recording.setDestination(Path.of(arguments[0]));
            recording.start();
            List<Thread> threads = IntStream.range(0, THREADS)
                    .mapToObj(id -> new Thread(() -> write(kind, id, each), "worker-" + id))
                    .toList();
            threads.forEach(Thread::start);
            for (Thread thread : threads) {
                thread.join();
            }
            recording.stop();
        }
    }

    private static void write(Kind kind, int thread, int count) {
        SplittableRandom random = new SplittableRandom(thread);
        for (int first = 0; first < count; first += PER_REQUEST) {
            try (Scope request = kind != Kind.MIXED && kind != Kind.TEMPLATES
                    ? Odbg.scope(requestId(thread, first / PER_REQUEST))
                    : null) {
                for (int i = first; i < Math.min(count, first + PER_REQUEST); i++) {
                    if (kind == Kind.MIXED) {
                        writeMixed(random, i);
                    } else {
                        int turn = i % Workload.STATEMENTS;
                        String name = kind == Kind.REQUESTS && i % RARE_EVERY == 0 ? RARE_WORD : Changing.name(i);
                        SERVICE[turn].log(
                                Workload.line(turn).template(), Changing.longOf(i), name, random.nextInt(10_000));
                    }
                }
                failSome(kind, first / PER_REQUEST);
            }
            if ((first + PER_REQUEST) % 1_000 == 0) {
                // Leaves JFR's own thread a core now and then, or JDK 17 would drop events.
                LockSupport.parkNanos(kind == Kind.MIXED ? 1_000_000 : 2_000_000);
            }
        }
    }

    private static void failSome(Kind kind, int request) {
        int oneIn = kind == Kind.FEW_FAILING ? 1_000 : kind == Kind.MANY_FAILING ? 10 : 0;
        if (oneIn > 0 && request % oneIn == 0) {
            Exception cause =
                    request % 3 == 0 ? new IOException("no route to 10.0.0." + request % 250) : new TimeoutException();
            OMP.failure().log("request {} failed", request, new IllegalStateException("no answer", cause));
        }
    }

    private static void writeMixed(SplittableRandom random, int i) {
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
    }
}
