package dev.odbg.tools.decode;

import static java.util.Objects.requireNonNull;

import dev.odbg.tools.input.Framing;
import dev.odbg.tools.terminal.Failure;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openjdk.jmc.common.collection.FastAccessNumberMap;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.flightrecorder.internal.parser.Chunk;
import org.openjdk.jmc.flightrecorder.internal.parser.LoaderContext;
import org.openjdk.jmc.flightrecorder.internal.parser.v1.ChunkLoaderV1;

/**
 * Runs JMC's parser over one chunk, on the calling thread. It uses the chunk loader behind {@code JfrLoaderToolkit},
 * which would start a thread pool and copy the bytes for every call, and hide a chunk that it cannot read.
 */
final class JmcParser extends LoaderContext {
    private static final int MAGIC_LENGTH = 4;
    private static final int MOST_RESUMPTIONS = 50;

    /** JMC warns of fields that are newer than itself. The logger is held here, or its level would be collected. */
    private static final Logger JMC_LOG = Logger.getLogger("org.openjdk.jmc");

    static {
        JMC_LOG.setLevel(Level.OFF);
    }

    private final byte[] chunk;
    private final EventSinks sinks;
    private final Framing framing;
    private final boolean resumes;
    private boolean reachedEvents;
    private int eventsRead;
    private long undeclared;

    private JmcParser(byte[] chunk, EventSinks sinks, Framing framing, boolean resumes) {
        super(List.of(sinks), false);
        this.chunk = chunk;
        this.sinks = sinks;
        this.framing = framing;
        this.resumes = resumes;
    }

    /** Synchronized, because JMC's classes initialise each other, and two threads could deadlock in them. */
    static synchronized void initialise() {
        requireNonNull(UnitLookup.NANOSECOND);
    }

    /** Returns whether every event could be read. After one that cannot, it goes on with the next. */
    static boolean parse(byte[] chunk, Framing framing, EventSinks sinks) {
        initialise();
        for (int attempt = 0; attempt <= MOST_RESUMPTIONS; attempt++) {
            JmcParser parser = new JmcParser(chunk, sinks, framing, attempt > 0);
            try {
                ChunkLoaderV1.create(new Chunk(new AlreadyRead(), MAGIC_LENGTH, chunk), parser)
                        .call();
                return attempt == 0 && parser.undeclared == 0;
            } catch (Failure e) {
                throw e;
            } catch (Exception | OutOfMemoryError | StackOverflowError e) {
                // A damaged length makes the parser ask for gigabytes, and a damaged pool makes it recurse.
                if (!parser.reachedEvents || !framing.hideThroughFailure(parser.eventsRead)) {
                    return false;
                }
            }
        }
        return false;
    }

    @Override
    public void allConstantPoolsResolved(Map<String, FastAccessNumberMap<Object>> pools) {
        if (!resumes) {
            FastAccessNumberMap<Object> strings = pools.getOrDefault("java.lang.String", new FastAccessNumberMap<>());
            sinks.hideUnwanted(chunk, framing, strings::get);
        }
        reachedEvents = true;
    }

    @Override
    public void updateEventStats(String event, long size) {
        eventsRead++;
    }

    @Override
    public void setSkippedEventCount(long count) {
        undeclared = count;
    }

    /** The parser fills its buffer from a stream. Our buffer is full already, so this stream only pretends to read. */
    private static final class AlreadyRead extends DataInputStream {
        AlreadyRead() {
            super(new InputStream() {
                @Override
                public int read() throws IOException {
                    throw new EOFException();
                }

                @Override
                public int read(byte[] buffer, int offset, int length) {
                    return length;
                }
            });
        }
    }
}
