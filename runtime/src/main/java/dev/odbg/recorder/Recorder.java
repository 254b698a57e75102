package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.WriteMeter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;

/**
 * Runs odbg's own recording, within its bounds and off a full disk. Its thread pauses and resumes it; any thread may end
 * it. Nothing under its lock calls JFR, since JFR calls in here with its own locks held.
 */
public final class Recorder {
    /** A recorder goes back and forth between the first two, and never leaves the last. */
    public enum State {
        RUNNING,
        PAUSED,
        ENDED
    }

    private static final long SECOND = 1_000_000_000;

    /** What is left of the two seconds by which odbg may delay an exit. */
    private static final long SAVE_AT_EXIT_NANOS = 1_200_000_000;

    /** How long an exit waits for a pause that is under way. */
    private static final long PAUSE_AT_EXIT_MILLIS = 800;

    private final RunFiles files;
    private final Runnable onChange;
    private final WriteMeter meter;
    private final DiskSpace space;
    private final DiskRecording recording;
    private final Rotation rotation;
    private final Gaps gaps = new Gaps();
    private final Thread thread = new Thread(null, this::work, "odbg recording", 0, false);
    private volatile State state = State.RUNNING;
    private boolean unannounced;
    private boolean waitedForHooks;

    private Recorder(RunFiles files, Runnable onChange) {
        this.files = files;
        this.onChange = onChange;
        this.meter = new WriteMeter(files.bounds().stride());
        this.space = new DiskSpace(files);
        this.recording = new DiskRecording(files, gaps);
        this.rotation = new Rotation(recording, files, space, meter);
    }

    /** Makes one that is saved as a file. {@code onChange} runs when a change of state alters what may be written. */
    public static Recorder saved(String pattern, Runnable onChange) throws IOException {
        return new Recorder(new RunFiles(pattern, Bounds.fromEnvironment()), onChange);
    }

    /** Makes one that lasts while it is needed, and leaves nothing behind. */
    public static Recorder temporary(BooleanSupplier needed, Runnable onChange) throws IOException {
        return new Recorder(new TemporaryRun(Files.createTempDirectory("odbg"), needed), onChange);
    }

    public void start() throws IOException {
        files.atExit(this::endIfPaused);
        if (space.isLow(0)) {
            pause(Gaps.DISK_FULL);
        } else {
            record();
        }
        announce();
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
    }

    public State state() {
        return state;
    }

    public boolean owns(Recording other) {
        return recording.is(other);
    }

    /** Returns the file that it will be saved as. */
    public Optional<Path> output() {
        return files.isSaved() ? Optional.of(files.output()) : Optional.empty();
    }

    public Path folder() {
        return files.run().path();
    }

    /** Returns a sentence for each time that nothing was recorded. */
    public List<String> gaps() {
        return gaps.sentences();
    }

    /** Takes the program's new filter into the recording's settings. */
    public void followProgram() {
        recording.updateSettings();
    }

    /** JFR stops every recording at exit, and an operator can stop this one. Either way it is saved now. */
    public void stateChanged(Recording changed) {
        if (owns(changed) && changed.getState() == RecordingState.STOPPED) {
            gaps.open(Gaps.STOPPED);
            end(ShutdownHooks.haveStarted() ? SAVE_AT_EXIT_NANOS : 60 * SECOND);
        }
    }

    /** A chunk is about to end. At exit that is the last chance to keep JFR recording for the other shutdown hooks. */
    public void chunkEnds() {
        if (ShutdownHooks.isJfrs(Thread.currentThread()) && files.isSaved() && !waitedForHooks) {
            waitedForHooks = true;
            try {
                rotation.outlastHooks(
                        new ShutdownHooks.Wait(thread), () -> state == State.RUNNING, this::warnOfTrouble);
            } catch (IOException e) {
                warnOfTrouble(e);
            } finally {
                meter.uninstall();
                Repository.moveBackIfUnusable();
            }
        }
    }

    /** Stops for good, and saves the file. What is not saved in time stays in the run's folder, as after a crash. */
    public void end(long patienceNanos) {
        long deadline = System.nanoTime() + patienceNanos;
        boolean wasRunning = moveTo(State.ENDED) == State.RUNNING;
        meter.uninstall();
        try {
            files.dropBallast();
            if (wasRunning && files.isSaved()) {
                recording.nameLosses();
            }
            recording.stop();
            recording.finish(deadline);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (!files.areGone()) {
                Warnings.once(files.output() + " is not saved (" + e
                        + "), but 'odbg print' reads it and 'odbg dump' or the next start saves it");
            } else if (gaps.isOpenFor(Gaps.FOLDER_GONE)) {
                // The thread that is pausing may not have got so far.
                warnOfPause(Gaps.FOLDER_GONE);
            } else {
                Warnings.once(files.output() + " is not saved, because " + Gaps.FOLDER_GONE);
            }
        }
    }

    /** As {@link #end}, for a run that is to be kept as a crash is. */
    public void endFatally(long patienceNanos) {
        files.noteFatalError();
        end(patienceNanos);
    }

    /** Removes the run's folder now, for a JVM that will halt, unless it has something that was not saved. */
    public void removeIfSaved() {
        try {
            files.removeIfSaved();
        } catch (IOException e) {
            // The next start removes it.
        }
    }

    /** Returns the state before. Only a recorder that runs installs its meter, for which statements may wait. */
    private synchronized State moveTo(State next) {
        State before = state;
        state = before == State.ENDED ? before : next;
        if (state == State.RUNNING) {
            meter.install(thread);
        }
        return before;
    }

    /** Outlives any error. Each step may be cut off by a full heap, so the next check finishes what is left. */
    private void work() {
        while (state != State.ENDED && !ShutdownHooks.haveStarted()) {
            try {
                meter.nap(space.millisToNextLook());
                check();
                announce();
                LostMessages.report();
            } catch (Throwable e) {
                warnOfTrouble(e);
            }
        }
        if (gaps.isOpenFor(Gaps.STOPPED) && !ShutdownHooks.haveStarted()) {
            Repository.moveBack();
        }
    }

    private void warnOfTrouble(Throwable trouble) {
        try {
            meter.seen(meter.unseen());
            // A folder that has gone gets a warning of its own.
            if (!DiskRecording.isOutOfMemory(trouble) && !files.areGone()) {
                Warnings.once("trouble with the recording in " + files.output() + ": " + trouble);
            }
        } catch (Throwable e) {
            // The same trouble comes again, or it has passed.
        }
    }

    private void check() throws IOException {
        if (files.isOver()) {
            end(0);
        } else if (state == State.PAUSED) {
            recording.stop();
            Repository.moveBack();
            if (space.hasRoom()) {
                record();
            }
        } else if (state == State.RUNNING && !ShutdownHooks.haveStarted()) {
            boolean low = space.isLow(meter.unseen());
            if (files.areGone()) {
                pause(Gaps.FOLDER_GONE);
            } else if (low) {
                pause(Gaps.DISK_FULL);
            } else if (!rotation.rotateIfDue(true, false) && !files.areGone()) {
                Warnings.once("the recording to " + files.output() + " starts again, because " + Gaps.CHUNK_LOST);
                if (beginPause(Gaps.CHUNK_LOST)) {
                    stop(Gaps.CHUNK_LOST);
                    record();
                }
            }
        }
    }

    /** Stops before the disk is full, since JFR ends the JVM when it cannot write. */
    private void pause(String cause) throws IOException {
        if (!beginPause(cause)) {
            return;
        }
        try {
            stop(cause);
        } finally {
            Repository.moveBack();
            warnOfPause(cause);
        }
    }

    private void warnOfPause(String cause) {
        Warnings.once(
                "the recording to " + files.output() + " is paused, because " + cause + "; it resumes when it can");
    }

    /** Not once the exit has found the recorder running: it then counts on JFR's hook to stop the recording. */
    private synchronized boolean beginPause(String cause) {
        if (ShutdownHooks.haveStarted()) {
            return false;
        }
        gaps.open(cause);
        moveTo(State.PAUSED);
        return true;
    }

    private void stop(String cause) throws IOException {
        unannounced = true;
        try {
            files.dropBallast();
            if (recording.isOpen()) {
                // The run may end before it resumes.
                JfrWriter.note("the recording is paused, because " + cause);
            }
            recording.stop();
        } finally {
            // Not sooner, or a flood could fill the disk while the recording stops.
            meter.uninstall();
        }
    }

    /** Statements stay off until the gap has been named. */
    private void record() throws IOException {
        try {
            recording.start();
        } finally {
            space.reset();
        }
        rotation.start();
        meter.seen(meter.unseen());
        moveTo(State.RUNNING);
        unannounced = true;
    }

    private void announce() {
        if (unannounced) {
            onChange.run();
            unannounced = false;
        }
    }

    /**
     * A paused recording gets no word from JFR at exit. Its thread may still be keeping chunks or warning, or be
     * removing a temporary run that it has just ended.
     */
    private void endIfPaused() {
        synchronized (this) {
            if (state == State.RUNNING) {
                return;
            }
        }
        try {
            thread.join(PAUSE_AT_EXIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (state == State.PAUSED) {
            end(SAVE_AT_EXIT_NANOS);
        }
    }
}
