package dev.odbg.control;

import dev.odbg.console.Warnings;
import dev.odbg.events.control.Control;
import dev.odbg.recorder.Recorder;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Starts odbg's recorder, and holds the latest one. */
final class RecorderSlot {
    private final Runnable onChange;
    private volatile @Nullable Recorder recorder;

    RecorderSlot(Runnable onChange) {
        this.onChange = onChange;
    }

    Optional<Recorder> get() {
        return Optional.ofNullable(recorder);
    }

    boolean start(String pattern) {
        // Another copy of odbg in this JVM records for all of them.
        if (System.getProperties().putIfAbsent(Control.OWN_RECORDING, "true") != null) {
            return true;
        }
        // An interrupt would close the channels that hold the locks.
        boolean interrupted = Thread.interrupted();
        try {
            start(Recorder.saved(pattern, onChange));
            return true;
        } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
            recorder = null;
            System.clearProperty(Control.OWN_RECORDING);
            Warnings.once("cannot record to " + pattern + ": " + e + "; messages go to stderr");
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    boolean startTemporary(BooleanSupplier needed) {
        try {
            start(Recorder.temporary(needed, onChange));
            return true;
        } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
            recorder = null;
            Warnings.once("cannot start a temporary recording: " + e);
            return false;
        }
    }

    /** In this order, since JFR's listener asks whose recording it is that starts. */
    private void start(Recorder next) throws IOException {
        recorder = next;
        next.start();
    }
}
