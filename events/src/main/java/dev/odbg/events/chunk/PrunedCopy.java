package dev.odbg.events.chunk;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * A copy of some events of a chunk, with only the constants and types that they use. That is a few kilobytes, where a
 * {@link ChunkCopy} has a hundred or more. The settings of the types that go are left out with them.
 */
public final class PrunedCopy {
    private record Use(Layout pool, Constants.Place place) {}

    private static final String SETTING = "jdk.ActiveSetting";

    /** Stay declared in a chunk that may be the first, since {@code jfr view} knows only the types of a file's first chunk. */
    private static final Pattern VIEWED = Pattern.compile(
            "jdk\\.((Young|Old)?GarbageCollection|GCHeapSummary|GCPhasePause.*|Safepoint(Begin|StateSynchronization|End)"
                    + "|ExecuteVMOperation|JavaMonitor(Enter|Wait)|VirtualThreadPinned|Thread(Park|Sleep|Start|End)|(File|Socket)(Read|Write|Force)|CPULoad)");

    private static final int SIZE_WIDTH = 5;

    private final Constants constants;
    private final ChunkHeader header;
    private final Cursor in;
    private final OutputStream out;
    private final Set<Long> types = new HashSet<>();
    private final Map<Layout, Map<Long, Constants.Place>> used = new LinkedHashMap<>();
    private final Deque<Use> unvisited = new ArrayDeque<>();
    private final ChunkWriter.Sink sink;
    private long length = ChunkHeader.LENGTH;

    private PrunedCopy(Constants constants, RandomAccessFile file) {
        this.constants = constants;
        header = constants.chunk.header();
        in = constants.chunk.cursor();
        out = new BufferedOutputStream(ChunkCopy.streamTo(file), Cursor.WINDOW);
        sink = ChunkCopy.sinkTo(out);
    }

    /** As the other {@code write}, for the events that a filter keeps. */
    public static void write(Constants chunk, EventFilter filter, RandomAccessFile file) throws IOException {
        IntStream.Builder offsets = IntStream.builder();
        Cursor event = chunk.chunk.cursor();
        for (long type = event.nextEvent(); type >= 0; type = event.nextEvent()) {
            if (type > Cursor.CHECKPOINT && filter.keeps(type, event)) {
                offsets.add(event.eventStart());
            }
        }
        if (event.eventEnd() != chunk.chunk.header().size()) {
            throw new IllegalArgumentException("a bad event size at byte " + event.eventEnd());
        }
        write(chunk, offsets.build().toArray(), true, file);
    }

    /**
     * Appends a chunk with the events at these ascending offsets.
     *
     * @throws IllegalArgumentException if the chunk is damaged
     */
    public static void write(Constants chunk, int[] events, boolean mayBeFirst, RandomAccessFile file)
            throws IOException {
        long start = file.length();
        file.seek(start);
        file.write(new byte[ChunkHeader.LENGTH]);
        byte[] header = new PrunedCopy(chunk, file).copy(events, mayBeFirst);
        file.seek(start);
        file.write(header);
    }

    private byte[] copy(int[] events, boolean mayBeFirst) throws IOException {
        for (int offset : events) {
            types.add(in.eventAt(offset));
        }
        long setting = constants.metadata().ids().getOrDefault(SETTING, -1L);
        int itsType = constants.metadata().fields(SETTING).indexOf("id");
        for (int offset : events) {
            // JMC's parser fails at a setting of a type that is not declared.
            if (in.eventAt(offset) != setting
                    || types.contains(
                            constants.layout(setting).skipFields(in, 0, itsType).number())) {
                copyEvent(offset);
            }
        }
        // In rounds that each go forward, since the cursor reads ahead.
        while (!unvisited.isEmpty()) {
            List<Use> round = new ArrayList<>(unvisited);
            unvisited.clear();
            round.sort(Comparator.comparingInt(use -> use.place.start()));
            round.forEach(use -> use.pool.walk(in.seek(use.place.start()), this::use));
        }
        // Parsers need one checkpoint, and the scrubber needs the strings in one of their own.
        long checkpoint = length;
        writeEvent(eventStart(Cursor.CHECKPOINT).number(0).number(0).number(0), 0);
        for (Map.Entry<Layout, Map<Long, Constants.Place>> pool : used.entrySet()) {
            long back = checkpoint - length;
            checkpoint = length;
            writePool(pool.getKey(), pool.getValue(), back);
        }
        long metadata = length;
        writeMetadata(mayBeFirst);
        out.flush();
        ByteBuffer bytes = ByteBuffer.allocate(ChunkHeader.LENGTH);
        in.copy(0, ChunkHeader.LENGTH, bytes::put);
        header.finish(bytes.flip(), length, checkpoint, metadata);
        return bytes.array();
    }

    private void copyEvent(int offset) {
        long type = in.eventAt(offset);
        constants.layout(type).walk(in, this::use);
        if (in.position() > in.eventEnd()) {
            throw new IllegalArgumentException("a bad event at byte " + offset);
        }
        in.copy(offset, in.eventEnd(), sink);
        length += in.eventEnd() - offset;
    }

    private void use(Layout pool, long key) {
        Constants.Place place = constants.place(pool, key);
        if (place != null
                && used.computeIfAbsent(pool, added -> new HashMap<>()).put(key, place) == null) {
            unvisited.add(new Use(pool, place));
        }
    }

    private void writePool(Layout pool, Map<Long, Constants.Place> places, long back) throws IOException {
        List<Long> keys = places.keySet().stream()
                .sorted(Comparator.comparingInt(
                        key -> requireNonNull(places.get(key)).start()))
                .toList();
        Encoder key = new Encoder();
        keys.forEach(key::number);
        long values = places.values().stream()
                .mapToLong(place -> place.end() - place.start())
                .sum();
        writeEvent(
                eventStart(Cursor.CHECKPOINT)
                        .number(back)
                        .number(0)
                        .number(1)
                        .number(pool.id)
                        .number(keys.size()),
                key.size() + values);
        for (long each : keys) {
            key.reset();
            key.number(each).writeTo(out);
            Constants.Place place = requireNonNull(places.get(each));
            in.copy(place.start(), place.end(), sink);
        }
    }

    private void writeMetadata(boolean mayBeFirst) throws IOException {
        types.add(constants.strings().id);
        constants.metadata().ids().forEach((name, id) -> {
            if (mayBeFirst && VIEWED.matcher(name).matches()) {
                types.add(id);
            }
        });
        byte[] tree = constants.metadata().prunedTo(types).encode();
        CRC32 checksum = new CRC32();
        checksum.update(tree);
        // The JDK's parser goes on with the types of the chunk before if this id is the same.
        long id = (long) tree.length << Integer.SIZE | checksum.getValue();
        writeEvent(eventStart(Cursor.METADATA).number(id), tree.length);
        out.write(tree);
    }

    private Encoder eventStart(int type) {
        return new Encoder()
                .number(type)
                .number(Math.max(1, header.startTicks()))
                .number(0);
    }

    /** Writes an event's size and start. The caller writes the rest. */
    private void writeEvent(Encoder start, long rest) throws IOException {
        long size = SIZE_WIDTH + start.size() + rest;
        ByteBuffer bytes = ByteBuffer.allocate(SIZE_WIDTH);
        new Cursor(bytes).overwrite(0, SIZE_WIDTH, size);
        sink.write(bytes);
        start.writeTo(out);
        length += size;
    }
}
