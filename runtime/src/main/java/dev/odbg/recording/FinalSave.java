package dev.odbg.recording;

import dev.odbg.console.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;

/** Saves the running recordings before a fatal error halts the JVM, which would leave their files empty. */
final class FinalSave {
    private FinalSave() {}

    static void run() {
        List<Recording> running = RecordingWatcher.running();
        running.stream()
                .filter(recording -> recording.getDestination() == null)
                .min(Comparator.comparing(Recording::getStartTime))
                .ifPresent(FinalSave::dump);
        for (Recording recording : running) {
            try {
                if (recording.getDestination() != null) {
                    recording.stop();
                }
            } catch (IllegalStateException e) {
                // Someone else has just stopped it, which saves it too.
            }
        }
    }

    /** Recordings share their events, so the oldest has those of the others. */
    private static void dump(Recording recording) {
        String name = "odbg-fatal-" + ProcessHandle.current().pid() + ".jfr";
        for (String folder : List.of("", System.getProperty("java.io.tmpdir"))) {
            Path file = Path.of(folder, name).toAbsolutePath();
            try {
                Files.deleteIfExists(file);
                PrivateFiles.create(file);
                recording.dump(file);
                Warnings.once("the recording '" + recording.getName() + "' had no file, and was saved as " + file);
                return;
            } catch (IOException | RuntimeException e) {
                Warnings.once("cannot save the recording '" + recording.getName() + "' as " + file + ": " + e);
            }
        }
    }
}
