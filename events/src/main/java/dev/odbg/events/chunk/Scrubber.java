package dev.odbg.events.chunk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Leaves the events that hold environment variables, system properties, command lines and exceptions' messages out of a chunk. All recordings
 * in a JVM share their chunks, so someone else's settings put them there. JDK 17 has no API for this.
 */
public final class Scrubber {
    private static final String PROCESS_START = "jdk.ProcessStart";
    private static final String ERROR = "jdk.JavaErrorThrow";
    private static final String EXCEPTION = "jdk.JavaExceptionThrow";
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
            ERROR,
            EXCEPTION,
            PROCESS_START);

    /** Kept from chunk to chunk, since a string can be written just after the event that uses it. */
    private final Set<Long> secretStrings = new HashSet<>();

    /** The pooled messages of the last chunk's exceptions, for the same reason. */
    private Set<Long> earlierMessages = Set.of();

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
        long error = ids.getOrDefault(ERROR, -1L);
        long exception = ids.getOrDefault(EXCEPTION, -1L);
        int beforeError = metadata.fields(ERROR).indexOf("message");
        int beforeException = metadata.fields(EXCEPTION).indexOf("message");
        Set<Long> messages = new HashSet<>();
        EventFilter withoutSecrets = (type, event) -> {
            if (type == processStart) {
                // The folder and the command are last, after a number of numbers that differs between JDKs.
                event.skipNumbers(metadata.fields(PROCESS_START).indexOf("directory"))
                        .text(false);
                noteIfPooled(event, secretStrings);
            } else if (type == error || type == exception) {
                noteIfPooled(event.skipNumbers(type == error ? beforeError : beforeException), messages);
            }
            return Arrays.binarySearch(secret, type) < 0 && filter.keeps(type, event);
        };
        ChunkCopy copy = new ChunkCopy(chunk, withoutSecrets, out);
        try {
            long stringType = ids.getOrDefault(Metadata.STRING, -1L);
            Set<Long> hidden = new HashSet<>(messages);
            hidden.addAll(earlierMessages);
            spareThoseInUse(hidden, copy, metadata, stringType);
            messages.retainAll(hidden);
            earlierMessages = messages;
            hidden.addAll(secretStrings);
            if (!hidden.isEmpty()) {
                maskPooledStrings(copy, stringType, hidden);
            }
        } catch (IllegalArgumentException e) {
            copy.discard();
            throw e;
        }
        copy.finish();
    }

    /** A program that logs an exception's message shares its string with the JDK's event. */
    private static void spareThoseInUse(Set<Long> strings, ChunkCopy copy, Metadata metadata, long stringType) {
        if (strings.isEmpty()) {
            return;
        }
        Map<Long, Layout> layouts = new HashMap<>();
        Layout.References spare = (pool, key) -> {
            if (pool.id == stringType) {
                strings.remove(key);
            }
        };
        Cursor in = copy.written().cursor();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            if (type > Cursor.CHECKPOINT) {
                Layout.of(type, metadata, layouts).walk(in, spare);
            }
        }
    }

    private static void maskPooledStrings(ChunkCopy copy, long stringType, Set<Long> hidden) throws IOException {
        Cursor in = copy.written().cursor();
        for (long type = in.nextEvent(); type >= 0; type = in.nextEvent()) {
            // JFR writes its string pool as checkpoints that hold nothing else.
            if (type == Cursor.CHECKPOINT && in.skipNumbers(4).number() == 1 && in.number() == stringType) {
                for (int left = in.count(); left > 0; left--) {
                    boolean secret = hidden.contains(in.number());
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

    private static void noteIfPooled(Cursor cursor, Set<Long> strings) {
        if (cursor.number() == Cursor.POOLED) {
            strings.add(cursor.number());
        }
    }
}
