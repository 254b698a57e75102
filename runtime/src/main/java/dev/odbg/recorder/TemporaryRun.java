package dev.odbg.recorder;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.control.Control;
import dev.odbg.events.store.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The run behind a boost, which lasts while it is needed and leaves nothing behind. */
final class TemporaryRun extends RunFiles {
    /** One hook serves them all, since only the latest can be alive. */
    private static final AtomicReference<@Nullable Runnable> AT_EXIT = new AtomicReference<>();

    private final Path folder;
    private final BooleanSupplier needed;

    TemporaryRun(Path folder, BooleanSupplier needed) throws IOException {
        super(
                folder.resolve("temporary.jfr").toString(),
                Bounds.fromEnvironment().within(folder.toFile().getUsableSpace()));
        this.folder = folder;
        this.needed = needed;
    }

    /** JFR's repository stays where it is, or other recordings' chunks would go with this folder. */
    @Override
    String prepareRecording() {
        return Control.TEMPORARY_RECORDING;
    }

    @Override
    boolean isSaved() {
        return false;
    }

    @Override
    boolean isOver() {
        return areGone() || !needed.getAsBoolean();
    }

    @Override
    void atExit(Runnable action) {
        if (AT_EXIT.getAndSet(action) == null) {
            Runnable latest = () -> requireNonNull(AT_EXIT.get()).run();
            Runtime.getRuntime().addShutdownHook(new Thread(null, latest, "odbg exit", 0, false));
        }
    }

    @Override
    void finish(long deadline) throws IOException {
        release();
        if (Files.exists(folder)) {
            PrivateFiles.deleteFolder(folder);
        }
    }
}
