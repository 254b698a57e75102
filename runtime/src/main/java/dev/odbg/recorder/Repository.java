package dev.odbg.recorder;

import dev.odbg.events.control.Control;
import dev.odbg.events.store.PrivateFiles;
import dev.odbg.events.store.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Puts JFR's repository beside the output, where it outlives a crash; a temporary folder often does not. */
final class Repository {
    private static volatile @Nullable Path original;
    private static volatile @Nullable Path movedTo;

    private Repository() {}

    static void moveInto(RunFolder run) throws IOException {
        Path before = current();
        if (Management.isPresent() && !Files.isRegularFile(run.repository())) {
            PrivateFiles.createFolder(run.repository());
            if (original == null) {
                original = before == null ? Path.of(System.getProperty("java.io.tmpdir")) : before.getParent();
            }
            movedTo = Management.setRepository(run.repository()) ? run.repository() : null;
        }
    }

    /** Other recordings would otherwise go on writing to a folder that odbg chose for them, and no longer guards. */
    static void moveBack() {
        Path folder = original;
        if (movedTo != null && folder != null) {
            Management.setRepository(folder);
            movedTo = null;
        }
    }

    /** Call this before a chunk ends: JFR ends the JVM if it cannot create the next one. */
    static void moveBackIfUnusable() {
        Path folder = movedTo;
        if (folder != null && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
            moveBack();
        }
    }

    /** If the repository could not be moved, notes in the run's folder where it is. */
    static void noteIn(RunFolder run) throws IOException {
        Path actual = current();
        if (movedTo == null
                && actual != null
                && !actual.toRealPath().startsWith(run.path().toRealPath())) {
            if (Files.isDirectory(actual)) {
                PrivateFiles.restrict(actual);
            }
            run.pointTo(actual.toAbsolutePath());
        }
    }

    private static @Nullable Path current() {
        String folder = System.getProperty(Control.REPOSITORY_PROPERTY);
        return folder == null ? null : Path.of(folder);
    }
}
