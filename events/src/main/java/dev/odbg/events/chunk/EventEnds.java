package dev.odbg.events.chunk;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds where an event ends by its fields, which in a sound chunk is where its size says. */
public final class EventEnds {
    /** The event's type is not declared, or its fields make no sense. */
    public static final int NOWHERE = -1;

    /** Time, duration, and the metadata's number or the checkpoint's link. */
    private static final int NUMBERS_BEFORE_CONTENT = 3;

    private final Metadata metadata;
    private final Map<Long, Layout> layouts = new HashMap<>();

    public EventEnds(Metadata metadata) {
        this.metadata = metadata;
    }

    /** The cursor is at the event's first field. */
    public int of(long type, Cursor event) {
        if (type == Cursor.METADATA) {
            return ofMetadata(event);
        }
        try {
            if (type == Cursor.CHECKPOINT) {
                Constants.walk(event.skipNumbers(NUMBERS_BEFORE_CONTENT), this::layout, (pool, key, start, end) -> {});
            } else if (metadata.isEvent(type)) {
                layout(type).walk(event, Layout.References.IGNORED);
            } else {
                return NOWHERE;
            }
            return event.position();
        } catch (IllegalArgumentException senseless) {
            return NOWHERE;
        }
    }

    /** The same for an event of the metadata's type. Version 0.1.0 wiped secret events to that type and zeros. */
    public static int ofMetadata(Cursor event) {
        int first = event.position();
        int zerosEnd = first;
        while (event.number() == 0) {
            zerosEnd = event.position();
        }
        if (zerosEnd > first + NUMBERS_BEFORE_CONTENT) {
            return zerosEnd;
        }
        try {
            Element.skip(event.seek(first).skipNumbers(NUMBERS_BEFORE_CONTENT));
            return event.position();
        } catch (IllegalArgumentException senseless) {
            return NOWHERE;
        }
    }

    /** Returns which fields of this event type are strings, or null unless all the others are numbers. */
    public boolean @Nullable [] stringsAmongNumbers(long type) {
        try {
            return metadata.isEvent(type) ? layout(type).stringsAmongNumbers() : null;
        } catch (IllegalArgumentException undeclaredField) {
            return null;
        }
    }

    private Layout layout(long type) {
        return Layout.of(type, metadata, layouts);
    }
}
