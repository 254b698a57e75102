package dev.odbg.events.chunk;

/** Chooses the events of one chunk that a {@link ChunkCopy} has. It is asked once for each, in the file's order. */
public interface EventFilter {
    EventFilter ALL = (type, event) -> true;

    /** The cursor is at the event's first field. The filter may read on, but not move to another event. */
    boolean keeps(long type, Cursor event);
}
