package dev.odbg.tools.decode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lends the arrays that JMC's parser needs a whole chunk in. Large chunks wait for each other to keep within the heap. */
final class ChunkMemory {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final long budget = Runtime.getRuntime().maxMemory() / 4;
    private final List<byte[]> idle = new ArrayList<>();
    private long lent;

    /** An array of at least the length asked for. */
    final class Lease implements AutoCloseable {
        private final byte[] bytes;

        private Lease(byte[] bytes) {
            this.bytes = bytes;
        }

        byte[] bytes() {
            return bytes;
        }

        @Override
        public void close() {
            giveBack(bytes);
        }
    }

    /** Returns null if the heap cannot hold that much. */
    synchronized @Nullable Lease lease(long length) throws InterruptedException {
        while (lent > 0 && lent + length > budget) {
            wait();
        }
        byte[] bytes = idle.isEmpty() ? new byte[0] : idle.remove(idle.size() - 1);
        if (bytes.length < length) {
            idle.clear();
            bytes = null;
            try {
                // Some slack, so that the next chunk is likely to fit too.
                bytes = length > LARGEST_ARRAY
                        ? null
                        : new byte[(int) Math.min(LARGEST_ARRAY, length + Math.min(length / 4, 4 << 20))];
            } catch (OutOfMemoryError e) {
                // The caller reports the chunk.
            }
            if (bytes == null) {
                return null;
            }
        }
        lent += bytes.length;
        return new Lease(bytes);
    }

    private synchronized void giveBack(byte[] bytes) {
        lent -= bytes.length;
        if (bytes.length <= budget) {
            idle.add(bytes);
        }
        notifyAll();
    }
}
