package dev.odbg.tools.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.odbg.tools.order.RecordSink;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Gives each trace event its lane. A slice that would cross another there becomes an asynchronous pair, since viewers
 * drop or misdraw those. That shows only once all chunks are in order, so a record has its place behind its JSON, and it
 * is taken off here.
 */
final class TraceSlices implements RecordSink {
    /** Where an event would like to stand. */
    enum Lane {
        OWN,
        /** Its thread may or may not be virtual. */
        OWN_IF_FEW,
        SHARED,
        NONE
    }

    private static final Lane[] LANES = Lane.values();
    private static final int PLACE_LENGTH = 4 * Long.BYTES + 3;
    private static final int FEW = 64;

    /** The JSON of a record ends with a line end instead. */
    private static final byte AFTER_PLACE = 0;

    // In a text, the quotes of these would be escaped.
    private static final String CATEGORY = ",\"cat\":";
    private static final String THREAD = ",\"tid\":";
    private static final String PHASE = ",\"ph\":";
    private static final String SLICE = PHASE + "\"X\"";

    /** The instants of virtual threads stand in this lane, and their slices in those after it. */
    private static final long FIRST_SHARED = TraceEvents.GC_LANE - 1 - SharedLanes.COUNT;

    private record Key(long pid, long lane) {}

    private final RecordSink out;
    private final Nesting nesting = new Nesting();
    private final Map<Long, SharedLanes> shared = new HashMap<>();
    private final Set<Key> fewOwn = new HashSet<>();
    private final Set<Key> named = new HashSet<>();
    private long pairs;

    TraceSlices(RecordSink out) {
        this.out = out;
    }

    @SuppressWarnings("EnumOrdinal") // The bytes do not outlive the process.
    static void addPlace(Nesting.Slice slice, Lane lane, boolean lasts, RecordBuffer record) {
        ByteBuffer place = ByteBuffer.allocate(PLACE_LENGTH)
                .putLong(slice.pid())
                .putLong(slice.thread())
                .putLong(slice.start())
                .putLong(slice.end())
                .put((byte) lane.ordinal())
                .put((byte) (lasts ? 1 : 0))
                .put(AFTER_PLACE);
        record.write(place.array(), 0, PLACE_LENGTH);
    }

    @Override
    public void accept(long time, byte tag, ByteBuffer bytes, int offset, int length) {
        if (length == 0 || bytes.get(offset + length - 1) != AFTER_PLACE) {
            out.accept(time, tag, bytes, offset, length);
            return;
        }
        int jsonLength = length - PLACE_LENGTH;
        ByteBuffer place = bytes.slice(offset + jsonLength, PLACE_LENGTH);
        Nesting.Slice slice = new Nesting.Slice(place.getLong(), place.getLong(), place.getLong(), place.getLong());
        Lane lane = settle(LANES[place.get()], slice);
        boolean lasts = place.get() == 1;
        if (lane == Lane.OWN && (!lasts || nesting.add(slice))) {
            out.accept(time, tag, bytes, offset, jsonLength);
            return;
        }
        byte[] json = new byte[jsonLength];
        bytes.get(offset, json);
        // One byte a character leaves the UTF-8 as it is.
        String text = new String(json, ISO_8859_1);
        json = (lane == Lane.SHARED ? shared(lastLine(text), slice, lasts) : asPair(text, slice.end()))
                .getBytes(ISO_8859_1);
        out.accept(time, tag, ByteBuffer.wrap(json), 0, json.length);
    }

    private Lane settle(Lane wish, Nesting.Slice slice) {
        if (wish != Lane.OWN_IF_FEW) {
            return wish;
        }
        Key thread = new Key(slice.pid(), slice.thread());
        return fewOwn.contains(thread) || (fewOwn.size() < FEW && fewOwn.add(thread)) ? Lane.OWN : Lane.SHARED;
    }

    private String shared(String event, Nesting.Slice slice, boolean lasts) {
        int number = lasts
                ? 1
                        + shared.computeIfAbsent(slice.pid(), pid -> new SharedLanes())
                                .lend(slice)
                : 0;
        long lane = FIRST_SHARED + number;
        String moved =
                event.substring(0, event.indexOf(THREAD)) + THREAD + lane + event.substring(event.indexOf(PHASE));
        if (lasts && (number == 0 || !nesting.add(new Nesting.Slice(slice.pid(), lane, slice.start(), slice.end())))) {
            // Perfetto draws a track for each name.
            return asPair("{\"name\":\"on virtual threads\"" + moved.substring(moved.indexOf(CATEGORY)), slice.end());
        }
        return !named.add(new Key(slice.pid(), lane))
                ? moved
                : "{\"name\":\"thread_name\",\"cat\":\"__metadata\",\"pid\":" + slice.pid() + THREAD + lane + PHASE
                        + "\"M\",\"args\":{\"name\":\"virtual threads" + (lasts ? " " + number : "") + "\"}},\n"
                        + moved;
    }

    /** A record can start with the name of its thread's lane. */
    private static String lastLine(String record) {
        return record.substring(record.lastIndexOf('\n', record.length() - 2) + 1);
    }

    private String asPair(String json, long end) {
        int phase = json.indexOf(SLICE);
        String names = json.substring(json.lastIndexOf('\n', phase) + 1, phase);
        String id = ",\"id\":\"0x" + Long.toHexString(++pairs) + "\"";
        return json.substring(0, phase) + PHASE + "\"b\"" + id + json.substring(phase + SLICE.length()) + names + PHASE
                + "\"e\"" + id + ",\"ts\":" + TraceEvents.micros(end) + "},\n";
    }
}
