package dev.odbg.tools;

import dev.odbg.DebugChannel;
import dev.odbg.Odbg;
import dev.odbg.testing.Await;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Logs steadily while it writes up to the given number of megabytes into {@code out}, again and again, at full speed. */
final class FastWriter {
    private static final long SECOND = 1_000_000_000;

    private FastWriter() {}

    public static void main(String[] arguments) throws IOException {
        DebugChannel channel = Odbg.component("app").channel();
        channel.log("before");
        Thread logger = new Thread(() -> {
            for (int i = 0; ; i++) {
                channel.log("busy {}", i);
                LockSupport.parkNanos(100_000);
            }
        });
        logger.setDaemon(true);
        logger.start();
        for (int round = 0; round < 2; round++) {
            write(Path.of("out/filler"), Long.parseLong(arguments[0]) << 20);
            Files.delete(Path.of("out/filler"));
        }
        Await.until("the recording to resume", channel::isEnabled);
        channel.log("after");
    }

    /** Keeps trying on a full disk for longer than JFR waits between two flushes. */
    private static void write(Path path, long size) throws IOException {
        byte[] block = new byte[1 << 20];
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            for (long worked = System.nanoTime();
                    file.length() < size && System.nanoTime() - worked < SECOND * 5 / 4; ) {
                try {
                    file.write(block);
                    worked = System.nanoTime();
                } catch (IOException full) {
                    Thread.onSpinWait();
                }
            }
        }
    }
}
