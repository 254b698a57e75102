package dev.odbg.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** Reads recordings with the JDK's own parser. */
public final class Recorded {
    private Recorded() {}

    /** Runs the work under a recording with these settings, and saves that as {@code file}. */
    public static Path record(Path file, Map<String, String> settings, Runnable work) throws IOException {
        try (Recording recording = new Recording(settings)) {
            recording.start();
            work.run();
            recording.stop();
            recording.dump(file);
        }
        return file;
    }

    /** Returns odbg's events in time order, without those that describe the chunk. */
    public static List<RecordedEvent> messages(Path file) throws IOException {
        return events(file, "odbg\\.(?!Filter$|Component$|ThreadName$|Statement$|Scope$).*");
    }

    /** Returns the events whose name matches, in time order. */
    public static List<RecordedEvent> events(Path file, String namePattern) throws IOException {
        Pattern name = Pattern.compile(namePattern);
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> name.matcher(event.getEventType().getName()).matches())
                .sorted(Comparator.comparing(RecordedEvent::getEndTime))
                .toList();
    }

    /** Returns the {@code message} field of each message. */
    public static List<String> texts(Path file) throws IOException {
        return messages(file).stream().map(event -> event.getString("message")).toList();
    }
}
