package dev.odbg.events.chunk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Leaves the events that hold environment variables, system properties and command lines out of a chunk. All recordings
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

    /**
     * Appends the chunk to the file, without its secrets and the events that the filter leaves out.
     *
     * @throws IllegalArgumentException if the chunk is too damaged to be sure of; the file is then as it was
     */
    public void copy(StoredChunk chunk, Metadata metadata, EventFilter filter, RandomAccessFile out)
            throws IOException {
        Map<String, Long> ids = metadata.ids();
        long[] secret = SECRET_EVENTS.stream()
                .filter(ids::containsKey)
                .mapToLong(ids::get)
                .sorted()
                .toArray();
        long processStart = ids.getOrDefault(PROCESS_START, -1L);
        EventFilter withoutSecrets = (type, event) -> {
            if (type == processStart) {
                // The folder and the command are last, after a number of numbers that differs between JDKs.
                event.skipNumbers(metadata.fields(PROCESS_START).indexOf("directory"))
                        .text(false);
                noteIfPooled(event);
            }
            return Arrays.binarySearch(secret, type) < 0 && filter.keeps(type, event);
        };
        ChunkCopy copy = new ChunkCopy(chunk, withoutSecrets, out);
        try {
            if (!secretStrings.isEmpty()) {
                maskPooledStrings(copy, ids.getOrDefault("java.lang.String", -1L));
            }
        } catch (IllegalArgumentException e) {
            copy.discard();
            throw e;
        }
        copy.finish();
    }

    private void maskPooledStrings(ChunkCopy copy, long stringType) throws IOException {
        Cursor in = copy.written().cursor();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            // JFR writes its string pool as checkpoints that hold nothing else.
            if (type == Cursor.CHECKPOINT && in.skipNumbers(4).number() == 1 && in.number() == stringType) {
                for (int left = in.count(); left > 0; left--) {
                    boolean secret = secretStrings.contains(in.number());
                    int start = in.position();
                    in.text(false);
                    if (secret) {
                        ByteBuffer string = ByteBuffer.allocate(in.position() - start);
                        in.copy(start, in.position(), string::put);
                        new Cursor(string).text(true);
                        copy.overwrite(start, string.array());
                    }
                }
            }
        }
    }

    private void noteIfPooled(Cursor cursor) {
        if (cursor.number() == Cursor.POOLED) {
            secretStrings.add(cursor.number());
        }
    }
}
