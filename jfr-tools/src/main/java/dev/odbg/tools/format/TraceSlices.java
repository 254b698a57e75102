package dev.odbg.tools.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.tools.order.RecordSink;
import java.nio.ByteBuffer;

/**
 * Takes the records of a {@link TraceRenderer}, and makes an asynchronous pair of each slice that crosses another of its
 * thread, since viewers drop or misdraw those. That shows only once all chunks are in order, so the renderer puts each
 * slice's place behind its JSON, and it is taken off here.
 */
public final class TraceSlices implements RecordSink {
    private static final int PLACE_LENGTH = 4 * Long.BYTES + 1;

    /** The JSON of a record ends with a line end instead. */
    private static final byte AFTER_PLACE = 0;

    /** The fields before this one name the slice and its lane. In a text, the quotes would be escaped. */
    private static final String PHASE = ",\"ph\":\"X\"";

    private final RecordSink out;
    private final Nesting nesting = new Nesting();
    private long pairs;

    public TraceSlices(RecordSink out) {
        this.out = out;
    }

    static void addPlace(Nesting.Slice slice, RecordBuffer record) {
        ByteBuffer place = ByteBuffer.allocate(PLACE_LENGTH)
                .putLong(slice.pid())
                .putLong(slice.thread())
                .putLong(slice.start())
                .putLong(slice.end())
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
        if (nesting.add(slice)) {
            out.accept(time, tag, bytes, offset, jsonLength);
        } else {
            byte[] pair = asPair(UTF_8.decode(bytes.slice(offset, jsonLength)).toString(), slice.end())
                    .getBytes(UTF_8);
            out.accept(time, tag, ByteBuffer.wrap(pair), 0, pair.length);
        }
    }

    private String asPair(String json, long end) {
        int phase = json.indexOf(PHASE);
        String names = json.substring(json.lastIndexOf('\n', phase) + 1, phase);
        String id = ",\"id\":\"0x" + Long.toHexString(++pairs) + "\"";
        return json.substring(0, phase) + ",\"ph\":\"b\"" + id + json.substring(phase + PHASE.length()) + names
                + ",\"ph\":\"e\"" + id + ",\"ts\":" + TraceRenderer.micros(end) + "},\n";
    }
}
