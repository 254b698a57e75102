package dev.odbg.control;

import dev.odbg.console.Warnings;
import dev.odbg.events.control.Control;
import dev.odbg.events.store.Assembler;
import dev.odbg.events.store.JvmEventSurplus;
import dev.odbg.events.store.OutputPath;
import dev.odbg.recorder.Bounds;
import dev.odbg.recorder.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Recording;

/** Saves the running recordings before a fatal error halts the JVM, which would leave their files empty. */
final class FinalSave {
    private FinalSave() {}

    static void run(Optional<Recorder> own) {
        List<Recording> others = RunningRecording.in(FlightRecorder.getFlightRecorder()).stream()
                .filter(recording -> own.isEmpty() || !own.get().owns(recording))
                .toList();
        if (others.stream()
                .anyMatch(recording -> recording.getDestination() == null
                        && !recording.getSettings().containsKey(Control.REPORT))) {
            try (Recording all = FlightRecorder.getFlightRecorder().takeSnapshot()) {
                dump(all);
            }
        }
        own.ifPresent(recorder -> recorder.endFatally(TimeUnit.MINUTES.toNanos(1)));
        for (Recording recording : others) {
            try {
                recording.stop();
            } catch (IllegalStateException e) {
                // Someone else has just stopped it, which saves it too.
            }
        }
        own.ifPresent(Recorder::removeIfSaved);
    }

    private static void dump(Recording recording) {
        String name = "odbg-fatal-" + ProcessHandle.current().pid() + ".jfr";
        for (String folder : List.of("", System.getProperty("java.io.tmpdir"))) {
            Path file = Path.of(folder, name).toAbsolutePath();
            try {
                dumpWithoutSecrets(recording, file);
                Warnings.once("a recording had no file, and was saved as " + file);
                return;
            } catch (IOException | RuntimeException e) {
                Warnings.once("cannot save a recording that has no file as " + file + ": " + e);
            }
        }
    }

    private static void dumpWithoutSecrets(Recording recording, Path file) throws IOException {
        Path whole = Files.createTempFile(file.getParent(), "odbg-fatal", ".tmp");
        Path clean = Files.createTempFile(file.getParent(), "odbg-fatal", ".tmp");
        try {
            recording.dump(whole);
            try (Assembler out = new Assembler(clean, JvmEventSurplus.none())) {
                out.append(whole);
            }
            // In a container every run has the same process id. The recording may have a larger limit than odbg's.
            OutputPath output = new OutputPath(file);
            output.makeWay(Math.max(Bounds.fromEnvironment().maxSize(), Files.size(clean)));
            output.publishCrashed(clean, System.currentTimeMillis() - FirstUse.millis());
        } finally {
            Files.delete(whole);
            Files.deleteIfExists(clean);
        }
    }
}
