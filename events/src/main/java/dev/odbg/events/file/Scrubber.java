package dev.odbg.events.file;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Wipes the events that hold environment variables, system properties and command lines out of a chunk. All recordings
 * in a JVM share their chunks, so someone else's settings put them there. JDK 17 has no API for this.
 */
final class Scrubber {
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

    private static final int POOLED = 2;
    private static final int CHARACTERS = 4;
    private static final int DEEPEST_METADATA = 16;

    /** Kept from chunk to chunk, since a string can be written just after the event that uses it. */
    private final Set<Long> secretStrings = new HashSet<>();

    /** Throws {@link IllegalArgumentException} if the chunk is too damaged to be sure of. */
    void scrub(ByteBuffer chunk, int metadataOffset) {
        Cursor cursor = new Cursor(chunk);
        Map<String, Long> ids = typeIds(cursor, metadataOffset);
        long[] secret = SECRET_EVENTS.stream()
                .filter(ids::containsKey)
                .mapToLong(ids::get)
                .sorted()
                .toArray();
        long processStart = ids.getOrDefault(PROCESS_START, -1L);
        List<Integer> checkpoints = new ArrayList<>();
        for (int event = ChunkHeader.LENGTH; event < chunk.limit(); ) {
            long end = event + cursor.seek(event).number();
            int typeAt = cursor.position();
            long type = cursor.number();
            if (end < cursor.position() || end > chunk.limit()) {
                throw new IllegalArgumentException("a bad event size at byte " + event);
            }
            if (type == Cursor.CHECKPOINT) {
                checkpoints.add(cursor.position());
            } else if (Arrays.binarySearch(secret, type) >= 0) {
                if (type == processStart) {
                    // After time, duration, thread, stack trace and process id come the folder and the command.
                    readString(cursor.skipNumbers(5), false);
                    readString(cursor, false);
                }
                // That leaves an empty event of the metadata's type, which every parser skips.
                chunk.put(typeAt, new byte[(int) end - typeAt]);
            }
            event = (int) end;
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
                readString(cursor, secretStrings.contains(cursor.number()));
            }
        }
    }

    private Map<String, Long> typeIds(Cursor cursor, int metadataOffset) {
        String[] strings = new String[cursor.seek(metadataOffset).skipNumbers(5).count()];
        Arrays.setAll(strings, i -> readString(cursor, false));
        Map<String, Long> ids = new HashMap<>();
        readElement(cursor, strings, ids, 0);
        return ids;
    }

    private static void readElement(Cursor cursor, String[] strings, Map<String, Long> ids, int depth) {
        String element = pick(strings, cursor.number());
        Map<String, String> attributes = new HashMap<>();
        for (int left = cursor.count(); left > 0; left--) {
            attributes.put(pick(strings, cursor.number()), pick(strings, cursor.number()));
        }
        if (element.equals("class")) {
            ids.put(attributes.getOrDefault("name", ""), Long.parseLong(attributes.getOrDefault("id", "")));
        }
        for (int left = cursor.count(); left > 0; left--) {
            if (depth == DEEPEST_METADATA) {
                throw new IllegalArgumentException("the metadata nests too deeply");
            }
            readElement(cursor, strings, ids, depth + 1);
        }
    }

    private static String pick(String[] strings, long index) {
        if (index < 0 || index >= strings.length) {
            throw new IllegalArgumentException("the metadata has no string " + index);
        }
        return strings[(int) index];
    }

    /** Reads a string well enough to compare it with ASCII. Only secrets are read by reference, so those are noted. */
    private String readString(Cursor cursor, boolean mask) {
        long encoding = cursor.number();
        if (encoding == POOLED) {
            secretStrings.add(cursor.number());
        }
        StringBuilder text = new StringBuilder();
        for (int left = encoding > POOLED ? cursor.count() : 0; left > 0; left--) {
            int start = cursor.position();
            text.append((char) cursor.number());
            if (encoding != CHARACTERS) {
                cursor.seek(start + 1);
            }
            if (mask) {
                cursor.overwrite(start, cursor.position(), '*');
            }
        }
        return text.toString();
    }
}
