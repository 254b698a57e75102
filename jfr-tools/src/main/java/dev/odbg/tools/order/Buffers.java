package dev.odbg.tools.order;

import static java.util.Objects.requireNonNull;

import dev.odbg.tools.input.TemporaryFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lends the buffers that hold sorted records: from the heap up to a budget, and beyond that from a mapped temporary file. */
final class Buffers implements AutoCloseable {
    /** A little under a mebibyte, so that with its header an array fills one of G1's regions and not two. */
    private static final int HEADROOM = 64;

    private static final int SMALLEST = 1 << 20;

    private final long heapBudget;
    private final Map<Integer, Deque<ByteBuffer>> idle = new HashMap<>();
    private long onHeap;
    private long inFile;
    private @Nullable FileChannel file;

    Buffers(long heapBudget) {
        this.heapBudget = heapBudget;
    }

    synchronized ByteBuffer take(int atLeast) {
        int capacity = Math.max(SMALLEST, Integer.highestOneBit(atLeast + HEADROOM - 1) << 1) - HEADROOM;
        ByteBuffer buffer =
                idle.computeIfAbsent(capacity, size -> new ArrayDeque<>()).poll();
        if (buffer != null) {
            return buffer.clear();
        }
        if (onHeap + capacity <= heapBudget) {
            onHeap += capacity;
            return ByteBuffer.allocate(capacity).order(ByteOrder.nativeOrder());
        }
        return map(capacity).order(ByteOrder.nativeOrder());
    }

    synchronized void giveBack(ByteBuffer buffer) {
        Deque<ByteBuffer> ofItsSize = requireNonNull(idle.get(buffer.capacity()));
        if (buffer.isDirect()) {
            ofItsSize.addLast(buffer);
        } else {
            ofItsSize.addFirst(buffer);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }

    private ByteBuffer map(int capacity) {
        if (file == null) {
            file = TemporaryFiles.open();
        }
        // Written first, because a full disk under a mapping is a crash instead of an exception.
        ByteBuffer zeros = ByteBuffer.allocate(1 << 16);
        long start = inFile;
        for (; inFile < start + capacity; inFile += zeros.capacity()) {
            TemporaryFiles.write(file, zeros.clear(), inFile);
        }
        try {
            return file.map(FileChannel.MapMode.READ_WRITE, start, capacity);
        } catch (IOException e) {
            throw TemporaryFiles.failure(e);
        }
    }
}
