package dev.odbg.tools.terminal;

import java.util.function.DoubleConsumer;

/** Shows how far long work has come, if stderr is a terminal that stdout is not scrolling. */
public final class Progress implements DoubleConsumer, AutoCloseable {
    private static final long QUIET_NANOS = 1_000_000_000;

    private final Streams streams;
    private final long start = System.nanoTime();
    private int shown = -1;

    public Progress(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void accept(double share) {
        int percent = (int) (share * 100);
        boolean wanted =
                streams.errDevice() == Streams.Device.TERMINAL && streams.outDevice() != Streams.Device.TERMINAL;
        if (wanted && percent != shown && System.nanoTime() - start > QUIET_NANOS) {
            shown = percent;
            streams.err().print("\rodbg: " + percent + "% read\033[K");
        }
    }

    @Override
    public void close() {
        if (shown >= 0) {
            streams.err().print("\r\033[K");
        }
    }
}
