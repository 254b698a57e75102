package dev.odbg.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.tools.format.Format;
import dev.odbg.tools.order.RecordSink;
import dev.odbg.tools.terminal.Streams;
import java.nio.ByteBuffer;

/** Writes records to stdout, in large blocks. */
public final class Printer implements RecordSink, AutoCloseable {
    private final Streams streams;
    private final ByteBuffer gap;
    private final byte[] block = new byte[1 << 16];
    private int filled;

    public Printer(Streams streams, Format format) {
        this.streams = streams;
        this.gap = ByteBuffer.wrap(format.gap().getBytes(UTF_8));
    }

    @Override
    public void accept(long time, byte tag, ByteBuffer bytes, int offset, int length) {
        if (tag == GrepContext.GAP) {
            copy(gap, 0, gap.capacity());
        } else {
            copy(bytes, offset, length);
        }
    }

    public void flush() {
        int length = filled;
        filled = 0;
        streams.write(block, length);
    }

    @Override
    public void close() {
        flush();
    }

    private void copy(ByteBuffer bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            int part = Math.min(length - done, block.length - filled);
            bytes.get(offset + done, block, filled, part);
            filled += part;
            done += part;
            if (filled == block.length) {
                flush();
            }
        }
    }
}
