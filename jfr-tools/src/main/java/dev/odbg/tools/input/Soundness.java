package dev.odbg.tools.input;

import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.EventEnds;
import dev.odbg.events.chunk.Metadata;
import dev.odbg.events.settings.EventNames;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the events of a chunk end where their sizes say. A parser goes by size and type alone, so a change in
 * either would have it skip messages without a word.
 */
final class Soundness {
    private static final int HIGHEST_FLAT_TYPE = 1 << 20;
    private static final boolean[] NOT_FLAT = {};

    /** What one look for an event costs, in bytes walked. */
    private static final int COST_OF_A_LOOK = 128;

    private final Cursor in;
    private final FlatEvent flat;
    private final EventEnds ends;
    private final Metadata metadata;
    private final Map<Long, Boolean> misnamed = new HashMap<>();

    /** By type, which of its fields are strings. Null until one is met. */
    private boolean[] @Nullable [] flatTypes = new boolean[0][];

    /** Keeps the time spent on damage in proportion to the chunk. */
    private long searchBudget;

    private Soundness(byte[] bytes, int length, Metadata metadata) {
        in = new Cursor(ByteBuffer.wrap(bytes, 0, length));
        flat = new FlatEvent(bytes);
        ends = new EventEnds(metadata);
        searchBudget = 8L * length + (16 << 20);
        this.metadata = metadata;
    }

    /** Returns null for a chunk that can have no messages: other tools write JFR too, and need not be so exact. */
    static @Nullable Soundness of(byte[] bytes, int length, Metadata metadata) {
        return mayHaveMessages(metadata) ? new Soundness(bytes, length, metadata) : null;
    }

    static boolean mayHaveMessages(Metadata metadata) {
        return metadata.ids().keySet().stream().anyMatch(name -> name.startsWith(EventNames.PREFIX));
    }

    /** Whether an event of this type has fields that reach from one position exactly to the other. */
    boolean fits(long type, int firstField, int end) {
        boolean[] isText = type < flatTypes.length ? flatTypes[(int) type] : null;
        try {
            isText = isText == null ? learn(type) : isText;
            if (isText.length > 0 && flat.split(isText, firstField, end)) {
                return true;
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException damagedOrLast) {
            // The slow way knows.
        }
        return endByFields(type, firstField) == end;
    }

    /** Returns where the event at this offset ends by its fields if a sound one or the limit is there, else -1. */
    int trueEnd(int offset, int limit) {
        long type = in.seek(offset).skipNumbers(1).number();
        int end = searchBudget < 0 ? EventEnds.NOWHERE : endByFields(type, in.position());
        searchBudget -= COST_OF_A_LOOK + Math.abs(in.position() - offset);
        return end > offset && (end == limit || startsAt(end, limit)) ? end : -1;
    }

    /** Returns the first offset from this one on at which two sound events follow each other, or else the limit. */
    int next(int from, int limit) {
        for (int offset = from; offset < limit && searchBudget >= 0; offset++) {
            if (startsAt(offset, limit) && (in.eventEnd() == limit || startsAt(in.eventEnd(), limit))) {
                return offset;
            }
        }
        return limit;
    }

    private boolean startsAt(int offset, int limit) {
        long type = in.eventAt(offset);
        if (type < 0 || in.eventEnd() > limit) {
            return false;
        }
        boolean sound = endByFields(type, in.position()) == in.eventEnd();
        searchBudget -= COST_OF_A_LOOK + Math.abs(in.position() - offset);
        return sound;
    }

    private int endByFields(long type, int firstField) {
        in.seek(firstField);
        return isMisnamed(type) ? EventEnds.NOWHERE : ends.of(type, in);
    }

    private boolean[] learn(long type) {
        if (type > HIGHEST_FLAT_TYPE) {
            return NOT_FLAT;
        }
        boolean[] isText = isMisnamed(type) ? null : ends.stringsAmongNumbers(type);
        flatTypes = type < flatTypes.length ? flatTypes : Arrays.copyOf(flatTypes, 2 * (int) type + 1);
        flatTypes[(int) type] = isText == null ? NOT_FLAT : isText;
        return isText == null ? NOT_FLAT : isText;
    }

    /** A changed name in the metadata would make all the messages of a type look like someone else's events. */
    private boolean isMisnamed(long type) {
        String name = metadata.name(type);
        return !name.isEmpty()
                && misnamed.computeIfAbsent(type, unseen -> {
                    List<String> fields = metadata.fields(name);
                    return fields.containsAll(List.of("arg4", "form", "scope"))
                            && !(name.startsWith(EventNames.PREFIX)
                                    && fields.containsAll(List.of("component", "message")));
                });
    }
}
