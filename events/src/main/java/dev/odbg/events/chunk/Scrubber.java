package dev.odbg.events.chunk;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Wipes the events that hold environment variables, system properties and command lines out of a chunk. All recordings
 * in a JVM share their chunks, so someone else's settings put them there. JDK 17 has no API for this.
 */
public final class Scrubber {
    private static final String PROCESS_START = "jdk.ProcessStart";
    private static final Set<String> SECRET_EVENTS = Set.of(
            "jdk.InitialEnvironmentVariable",
            "jdk.InitialSystemProperty",
            "jdk.InitialSecurityProperty",
            "jdk.SecurityPropertyModification",
            "jdk.JVMInformation",
            "jdk.JavaAgent",
            "jdk.NativeAgent",
            "jdk.StringFlag",
            "jdk.StringFlagChanged",
            "jdk.SystemProcess",
            PROCESS_START);

    /** Kept from chunk to chunk, since a string can be written just after the event that uses it. */
    private final Set<Long> secretStrings = new HashSet<>();

    /** Throws {@link IllegalArgumentException} if the chunk is too damaged to be sure of. */
    public void scrub(ByteBuffer chunk, int metadataOffset) {
        Cursor cursor = new Cursor(chunk);
        Metadata metadata = Metadata.read(cursor, metadataOffset);
        Map<String, Long> ids = metadata.ids();
        long[] secret = SECRET_EVENTS.stream()
                .filter(ids::containsKey)
                .mapToLong(ids::get)
                .sorted()
                .toArray();
        long processStart = ids.getOrDefault(PROCESS_START, -1L);
        List<Integer> checkpoints = new ArrayList<>();
        for (long type = cursor.nextEvent(); type >= 0; type = cursor.nextEvent()) {
            if (type == Cursor.CHECKPOINT) {
                checkpoints.add(cursor.position());
            } else if (Arrays.binarySearch(secret, type) >= 0) {
                if (type == processStart) {
                    // The folder and the command are last, after a number of numbers that differs between JDKs.
                    cursor.skipNumbers(metadata.fields(PROCESS_START).indexOf("directory"))
                            .text(false);
                    noteIfPooled(cursor);
                }
                // That leaves an empty event of the metadata's type, which every parser skips.
                int typeAt = cursor.seek(cursor.eventStart()).skipNumbers(1).position();
                chunk.put(typeAt, new byte[cursor.eventEnd() - typeAt]);
            }
        }
        if (cursor.eventEnd() != chunk.limit()) {
            throw new IllegalArgumentException("a bad event size at byte " + cursor.eventEnd());
        }
        if (!secretStrings.isEmpty()) {
            checkpoints.forEach(
                    fields -> maskPooledStrings(cursor.seek(fields), ids.getOrDefault("java.lang.String", -1L)));
        }
    }

    /** JFR writes its string pool as checkpoints that hold nothing else. */
    private void maskPooledStrings(Cursor cursor, long stringType) {
        if (cursor.skipNumbers(4).number() == 1 && cursor.number() == stringType) {
            for (int left = cursor.count(); left > 0; left--) {
                cursor.text(secretStrings.contains(cursor.number()));
            }
        }
    }

    private void noteIfPooled(Cursor cursor) {
        if (cursor.number() == Cursor.POOLED) {
            secretStrings.add(cursor.number());
        }
    }
}
