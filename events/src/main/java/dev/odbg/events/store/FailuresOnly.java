package dev.odbg.events.store;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.chunk.Constants;
import dev.odbg.events.chunk.Cursor;
import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.settings.EventNames;
import java.io.IOException;
import java.io.RandomAccessFile;

/** Says that a chunk has lost all but its failures. It says so in its filter events, since JMC shows no header. */
public final class FailuresOnly {
    /** The field of the filter event, which a JVM writes as false. */
    public static final String FIELD = "failuresOnly";

    private FailuresOnly() {}

    /** Marks the chunk at the start of a file. */
    public static void mark(RandomAccessFile file) throws IOException {
        StoredChunk chunk = requireNonNull(StoredChunk.firstIn(file));
        Constants constants = new Constants(chunk);
        long filter = constants.metadata().ids().getOrDefault(EventNames.FILTER, -1L);
        int field = constants.metadata().fields(EventNames.FILTER).indexOf(FIELD);
        Cursor event = chunk.cursor();
        for (long type = event.nextEvent(); type >= 0 && field >= 0; type = event.nextEvent()) {
            if (type == filter) {
                file.seek(constants.layout(type).skipFields(event, 0, field).position());
                file.writeBoolean(true);
            }
        }
    }
}
