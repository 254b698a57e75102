package dev.odbg.recording;

import dev.odbg.console.Warnings;
import dev.odbg.events.settings.Amounts;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Variable;
import dev.odbg.threshold.Thresholds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The recording that odbg runs when {@code ODBG_OUTPUT} names a file. */
final class OwnRecording {
    private static final long DEFAULT_MAX_SIZE = 100L << 20;

    private static volatile @Nullable Recording current;

    private OwnRecording() {}

    static boolean start(String pattern) {
        String file =
                pattern.replace("%p", Long.toString(ProcessHandle.current().pid()));
        Recording recording = null;
        try {
            Path path = Path.of(file).toAbsolutePath();
            PrivateFiles.create(path);
            recording = new Recording(settings());
            recording.setName("odbg");
            recording.setMaxSize(bound(Variable.MAX_SIZE, Amounts::bytes).orElse(DEFAULT_MAX_SIZE));
            recording.setMaxAge(bound(Variable.MAX_AGE, Amounts::duration).orElse(null));
            recording.setDestination(path);
            recording.setDumpOnExit(true);
            current = recording;
            recording.start();
            return true;
        } catch (IOException | RuntimeException | InternalError e) {
            Warnings.once("cannot record to " + file + ": " + e + "; messages go to stderr");
            current = null;
            if (recording != null) {
                recording.close();
            }
            return false;
        }
    }

    static boolean is(Recording recording) {
        return recording.equals(current);
    }

    static void followProgram() {
        Recording recording = current;
        if (recording != null) {
            recording.setSettings(settings());
        }
    }

    private static Map<String, String> settings() {
        return RecordingSettings.of(Thresholds.policy().program());
    }

    private static <T> Optional<T> bound(Variable variable, Function<String, T> parser) {
        Variable.Value value = variable.read();
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(value.text()));
        } catch (IllegalArgumentException e) {
            Warnings.once(value.source() + ": " + e.getMessage());
            return Optional.empty();
        }
    }
}
