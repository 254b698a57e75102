package dev.odbg.control;

import dev.odbg.console.Warnings;
import dev.odbg.recorder.Management;
import dev.odbg.recorder.Recorder;
import dev.odbg.recorder.ShutdownHooks;
import dev.odbg.registry.Detached;
import dev.odbg.registry.EventRegistry;

/** The way in to JFR for code that must also run without the {@code jdk.jfr} module, or before JFR has started. */
public final class Jfr {
    private Jfr() {}

    /** Apart, so that the outer class loads without the module. */
    private static final class Loaded {
        static final RecordingWatcher WATCHER = new RecordingWatcher();
    }

    /** Follows JFR from when it starts, without starting it. Returns false if this JVM has none. */
    public static boolean connect(boolean warnIfMissing) {
        String missing = ModuleLayer.boot().findModule("jdk.jfr").isEmpty()
                ? "this Java runtime has no jdk.jfr module"
                : Loaded.WATCHER.install();
        if (missing != null && warnIfMissing) {
            Warnings.once("cannot record: " + missing + "; messages go to stderr");
        }
        return missing == null;
    }

    /** Starts odbg's own recording. Returns false, after a warning, if it cannot. */
    public static boolean record(String file) {
        return Detached.get(() -> Loaded.WATCHER.slot.start(file));
    }

    /** Tells the recordings that the program has changed its filter or mask. */
    public static void programChanged() {
        if (EventRegistry.isAttached()) {
            ChunkDescription.writeFilter();
            // While the shutdown hooks run, JFR's lock is held for them.
            if (!ShutdownHooks.haveStarted()) {
                Loaded.WATCHER.slot.get().ifPresent(Recorder::followProgram);
            }
        }
    }

    /** Saves every running recording, for a JVM that is about to halt. */
    public static void saveBeforeHalt() {
        if (EventRegistry.isAttached()) {
            FinalSave.run(Loaded.WATCHER.slot.get());
        }
    }

    /** Whether the caller is inside JMX, which a start of odbg on another thread may be waiting for. */
    public static boolean isCalledFromJmx() {
        return Management.isCalledFromJmx();
    }
}
