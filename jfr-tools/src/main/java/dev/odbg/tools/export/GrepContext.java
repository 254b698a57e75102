package dev.odbg.tools.export;

import dev.odbg.tools.order.RecordSink;
import dev.odbg.tools.select.Query;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/** Passes on the records that match, and those just before and after them. */
public final class GrepContext implements RecordSink {
    public static final byte CONTEXT = 0;
    public static final byte MATCH = 1;

    /** The tag of a record without bytes that stands where others were left out. */
    public static final byte GAP = 2;

    private record Held(long time, ByteBuffer bytes) {}

    private final Query query;
    private final RecordSink out;
    private final Deque<Held> held = new ArrayDeque<>();
    private int stillAfter;
    private boolean started;
    private boolean skipped;

    public GrepContext(Query query, RecordSink out) {
        this.query = query;
        this.out = out;
    }

    @Override
    public void accept(long time, byte tag, ByteBuffer bytes, int offset, int length) {
        if (tag == MATCH) {
            if (started && skipped) {
                out.accept(time, GAP, bytes, offset, 0);
            }
            held.forEach(each -> out.accept(
                    each.time(), CONTEXT, each.bytes(), 0, each.bytes().capacity()));
            held.clear();
            started = true;
            skipped = false;
            stillAfter = query.after();
        } else if (stillAfter > 0) {
            stillAfter--;
        } else {
            held.add(new Held(time, ByteBuffer.allocate(length).put(0, bytes, offset, length)));
            if (held.size() > query.before()) {
                held.remove();
                skipped = true;
            }
            return;
        }
        out.accept(time, tag, bytes, offset, length);
    }
}
