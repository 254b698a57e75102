package dev.odbg.tools.llvm;

import static java.util.Objects.requireNonNull;

import dev.odbg.InfoFlags;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.ApiCall;
import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.settings.EventNames;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import dev.odbg.replay.Replay;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** Writes each line of a log as an event, through JFR itself. The events' times say nothing but their order. */
public final class Importer {
    /** A recording, or text in UTF-16, has a NUL in so many first bytes. */
    public static final int START_LENGTH = 16;

    /** Less than JFR's buffers hold. Ending a chunk empties them, so JFR never has to drop an event. */
    private static final int CHUNK_CHARACTERS = 3 << 20;

    private static final String CALL_END = ")-> ";

    private static final int MOST_FORM_FIELDS = 1_000;
    private static final int LONGEST_SHARED_PREFIX = 200;

    private final Map<LogLine.Look, Optional<String>> formFields = new HashMap<>();
    private final LogParser parser = new LogParser();
    /** Also tells one log from another in a reader. */
    private final long began = System.currentTimeMillis();

    private long inChunk;
    private boolean knewAny;

    private Importer() {}

    /** Whether these first bytes are those of a text. */
    public static boolean isLog(ByteBuffer start) {
        return start.hasRemaining() && IntStream.range(0, start.limit()).noneMatch(i -> start.get(i) == 0);
    }

    /** Returns how many lines the log had. */
    public static long convert(String name, InputStream log, Path recordingFile, Findings findings) throws IOException {
        try (Recording recording = new Recording(Map.of(
                EventNames.DATA_LOSS + RecordingSettings.ENABLED,
                "true",
                "odbg.Error#enabled",
                "true",
                "odbg.Error#stackTrace",
                "false"))) {
            recording.start();
            Importer importer = new Importer();
            long lines = importer.writeAll(new Lines(log));
            if (!importer.knewAny) {
                findings.note(
                        name + ": no line is one of LLVM's offload runtime, so all count as the component 'output'");
            }
            recording.stop();
            recording.dump(recordingFile);
            return lines;
        }
    }

    private long writeAll(Lines lines) throws IOException {
        describeChunk();
        long count = 0;
        for (String line = lines.next(); line != null; count++) {
            String next = lines.next();
            ApiCall call = call(line, next);
            if (call == null) {
                LogLine parsed = parser.parse(line, next);
                knewAny |= !parsed.component().equals(LogLine.OUTPUT);
                write(parsed);
            } else {
                knewAny = true;
                Replay.write(Prefix.LIBOFFLOAD, StandardType.DEFAULT, Form.of(Form.Kind.CALL), call, null, null);
                if (call.failure() != null) {
                    next = lines.next();
                    count++;
                }
            }
            makeRoom(line);
            line = next;
        }
        return count;
    }

    private void write(LogLine line) {
        LogLine.Look look = line.look();
        String field;
        if (look.unusualText() == null && look.prefix().length() < LONGEST_SHARED_PREFIX) {
            if (formFields.size() == MOST_FORM_FIELDS) {
                formFields.clear();
            }
            field = formFields
                    .computeIfAbsent(
                            look, key -> Optional.ofNullable(key.field().encode()))
                    .orElse(null);
        } else {
            field = look.field().encode();
            inChunk += line.said().length();
        }
        Replay.write(line.component(), line.type(), line.form(), line.body(), field, line.scope());
    }

    /** Returns the call that a line traces, with the details of its failure if the next line has them. */
    private static @Nullable ApiCall call(String line, @Nullable String next) {
        int open =
                line.startsWith(LogLine.CALL_START) && line.length() < BoundedText.LIMIT / 2 ? line.indexOf('(') : -1;
        int close = open < 0 ? -1 : line.lastIndexOf(CALL_END);
        if (close <= open) {
            return null;
        }
        boolean failed = next != null
                && next.startsWith(LogLine.DETAILS)
                && next.endsWith(" ")
                && next.length() > LogLine.DETAILS.length()
                && next.length() < BoundedText.LIMIT / 4;
        return new ApiCall(
                line.substring(LogLine.CALL_START.length(), open),
                line.substring(open + 1, close),
                line.substring(close + CALL_END.length()),
                failed ? requireNonNull(next).substring(LogLine.DETAILS.length(), next.length() - 1) : null);
    }

    private void makeRoom(String line) {
        inChunk += line.length() + 40;
        if (inChunk > CHUNK_CHARACTERS) {
            inChunk = 0;
            FlightRecorder.getFlightRecorder().takeSnapshot().close();
            describeChunk();
        }
    }

    private void describeChunk() {
        Replay.describeChunk(new Request(Selection.of(Filter.parse("-1"), InfoFlags.ALL, true), true), began);
    }
}
