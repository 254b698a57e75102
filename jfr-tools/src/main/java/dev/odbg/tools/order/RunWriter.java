package dev.odbg.tools.order;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the records of one chunk, in any order, into sorted runs. */
public final class RunWriter {
    private final Buffers buffers;
    private final long clockOrigin;
    private final List<SortedRun> runs = new ArrayList<>();
    private final TimeIndex index = new TimeIndex();
    private @Nullable ByteBuffer buffer;

    RunWriter(Buffers buffers, long clockOrigin) {
        this.buffers = buffers;
        this.clockOrigin = clockOrigin;
    }

    public void add(long time, byte tag, byte[] bytes, int length) {
        int needed = SortedRun.RECORD_HEAD + length + SortedRun.INDEX_ENTRY;
        if (buffer == null || buffer.remaining() - index.size() * SortedRun.INDEX_ENTRY < needed) {
            seal();
            buffer = buffers.take(needed);
        }
        index.add(time - clockOrigin, buffer.position());
        buffer.putInt(length).put(tag).put(bytes, 0, length);
    }

    List<SortedRun> finish() {
        seal();
        return runs;
    }

    public void discard() {
        finish().forEach(run -> buffers.giveBack(run.buffer()));
        runs.clear();
    }

    private void seal() {
        if (buffer != null) {
            int indexStart = buffer.position();
            index.moveSortedTo(buffer);
            runs.add(new SortedRun(buffer, indexStart, clockOrigin));
            buffer = null;
        }
    }
}
