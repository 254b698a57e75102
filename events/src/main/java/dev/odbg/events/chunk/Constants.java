package dev.odbg.events.chunk;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Where the constants of a chunk lie. All methods throw {@link IllegalArgumentException} if it is damaged. */
public final class Constants {
    /** The bytes of a constant's value. */
    record Place(int start, int end) {}

    interface Visitor {
        void visit(Layout pool, long key, int start, int end);
    }

    private static final int MOST_REMEMBERED = 4096;
    private static final int LONGEST_REMEMBERED = 256;

    final StoredChunk chunk;
    private final Metadata metadata;
    private final Cursor in;
    private final Map<Long, Layout> layouts = new HashMap<>();
    private final Map<Layout, Map<Long, Place>> pools = new HashMap<>();
    private final Map<Long, String> texts = new HashMap<>();

    public Constants(StoredChunk chunk) {
        this.chunk = chunk;
        metadata = chunk.metadata();
        in = chunk.cursor();
        long offset = chunk.header().checkpointOffset();
        for (long back = -1; back < 0; offset += back) {
            if (in.eventAt(offset) != Cursor.CHECKPOINT) {
                throw new IllegalArgumentException("no constants at byte " + offset);
            }
            back = in.skipNumbers(2).number();
            readPools();
        }
    }

    public Metadata metadata() {
        return metadata;
    }

    public Layout layout(long type) {
        return Layout.of(type, metadata, layouts);
    }

    /** Reads the string at which the event's cursor is, from the pool if need be. Null is empty. */
    public String text(Cursor event) {
        int start = event.position();
        long encoding = event.number();
        if (encoding != Cursor.POOLED) {
            return encoding < Cursor.POOLED ? "" : event.seek(start).text(false);
        }
        long key = event.number();
        String text = texts.get(key);
        if (text == null) {
            Place place = place(strings(), key);
            text = place == null ? "" : in.seek(place.start).text(false);
            if (texts.size() == MOST_REMEMBERED) {
                texts.clear();
            }
            if (text.length() <= LONGEST_REMEMBERED) {
                texts.put(key, text);
            }
        }
        return text;
    }

    Layout strings() {
        return layout(metadata.ids().getOrDefault(Metadata.STRING, -1L));
    }

    @Nullable
    Place place(Layout pool, long key) {
        return pools.getOrDefault(pool, Map.of()).get(key);
    }

    /** Steps over the constants of a checkpoint. The cursor is just after its link to the one before. */
    static void walk(Cursor in, LongFunction<Layout> layouts, Visitor visitor) {
        for (int poolsLeft = in.seek(in.position() + 1).count(); poolsLeft > 0; poolsLeft--) {
            Layout type = layouts.apply(in.number());
            for (int left = in.count(); left > 0; left--) {
                long key = in.number();
                int start = in.position();
                type.walk(in, Layout.References.IGNORED);
                visitor.visit(type, key, start, in.position());
            }
        }
    }

    private void readPools() {
        walk(
                in,
                this::layout,
                (type, key, start, end) ->
                        pools.computeIfAbsent(type, added -> new HashMap<>()).put(key, new Place(start, end)));
        if (in.position() != in.eventEnd()) {
            throw new IllegalArgumentException("bad constants at byte " + in.eventStart());
        }
    }
}
