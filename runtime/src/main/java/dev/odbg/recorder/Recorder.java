package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.destination.JfrWriter;
import dev.odbg.destination.WriteMeter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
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

    private static final String DISK_FULL = "the disk is nearly full";
    private static final String FOLDER_GONE = "its folder was deleted";
    private static final long TICK_MILLIS = 50;
    private static final long SECOND = 1_000_000_000;
    private static final long LONGEST_WAIT_FOR_HOOKS = 120 * SECOND;

    /** What is left of the two seconds by which odbg may delay an exit. */
    private static final long SAVE_AT_EXIT_NANOS = 1_200_000_000;

    private final RunFiles files;
    private final Runnable onChange;
    private final WriteMeter meter;
    private final DiskRecording recording;
    private final Rotation rotation;
    private final Gaps gaps = new Gaps();
    private final Thread thread = new Thread(null, this::work, "odbg recording", 0, false);
    private volatile State state = State.RUNNING;
    private boolean waitedForHooks;

    private Recorder(RunFiles files, Runnable onChange) {
        this.files = files;
        this.onChange = onChange;
        this.meter = new WriteMeter(files.bounds().stride());
        this.recording = new DiskRecording(files);
        this.rotation = new Rotation(recording, files, meter);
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
        if (files.isLow()) {
            pause(DISK_FULL);
            onChange.run();
        } else {
            recording.start();
            moveTo(State.RUNNING);
        }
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
            end(ShutdownHooks.haveStarted() ? SAVE_AT_EXIT_NANOS : 60 * SECOND);
            gaps.open("the recording was stopped");
        }
    }

    /** A chunk is about to end. At exit that is the last chance to keep JFR recording for the other shutdown hooks. */
    public void chunkEnds() {
        if (ShutdownHooks.isJfrs(Thread.currentThread()) && files.isSaved() && !waitedForHooks) {
            waitedForHooks = true;
            outlastHooks();
        }
    }

    /** Stops for good, and saves the file. What is not saved in time stays in the run's folder, as after a crash. */
    public void end(long patienceNanos) {
        long deadline = System.nanoTime() + patienceNanos;
        moveTo(State.ENDED);
        try {
            files.dropBallast();
            recording.stop();
            recording.finish(deadline);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Warnings.once(files.output() + " is not saved (" + e
                    + "), but 'odbg print' reads it and 'odbg dump' or the next start saves it");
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

    /** The meter is installed exactly while the recorder runs, so that no statement waits for one that does not. */
    private synchronized void moveTo(State next) {
        state = state == State.ENDED ? state : next;
        if (state == State.RUNNING) {
            meter.install(thread);
        } else {
            meter.uninstall();
        }
    }

    private void work() {
        while (state != State.ENDED && !ShutdownHooks.haveStarted()) {
            try {
                check();
            } catch (IOException | RuntimeException | InternalError | OutOfMemoryError e) {
                Warnings.once("trouble with the recording in " + files.output() + ": " + e);
                LockSupport.parkNanos(SECOND);
            }
            meter.nap(TICK_MILLIS);
        }
    }

    private void check() throws IOException {
        boolean gone = files.areGone();
        if (files.isOver()) {
            end(0);
        } else if (state == State.PAUSED) {
            if (files.hasRoom()) {
                resume();
            }
        } else if ((gone || files.isLow()) && state == State.RUNNING) {
            pause(gone ? FOLDER_GONE : DISK_FULL);
        } else {
            rotation.rotateIfDue(true, false);
        }
    }

    /** Stops before the disk is full, since JFR ends the JVM when it cannot write. */
    private void pause(String cause) throws IOException {
        gaps.open(cause);
        moveTo(State.PAUSED);
        files.dropBallast();
        try {
            if (recording.isOpen()) {
                // The run may end before there is room again.
                JfrWriter.note("the recording is paused, because " + cause);
            }
            recording.stop();
        } finally {
            Repository.moveBack();
            Warnings.once(
                    "the recording to " + files.output() + " is paused, because " + cause + "; it resumes when it can");
        }
    }

    /** Statements stay off until the gap has been named. */
    private void resume() throws IOException {
        recording.start();
        gaps.close();
        rotation.startChunk();
        moveTo(State.RUNNING);
        onChange.run();
    }

    /** A paused recording gets no word from JFR at exit. */
    private void endIfPaused() {
        if (state == State.PAUSED) {
            end(SAVE_AT_EXIT_NANOS);
        }
    }

    /** This thread holds JFR's lock, which also stops JFR's flushes, so it does the recorder's work and flushes too. */
    private void outlastHooks() {
        meter.install(Thread.currentThread());
        meter.countEveryMessage();
        ShutdownHooks.Wait wait = new ShutdownHooks.Wait(thread);
        long start = System.nanoTime();
        while (state != State.ENDED
                && wait.goesOn()
                && !files.isLow()
                && System.nanoTime() - start < LONGEST_WAIT_FOR_HOOKS) {
            try {
                rotation.rotateIfDue(
                        wait.mayRotate(), System.nanoTime() - Math.max(start, rotation.chunkStart()) > SECOND);
            } catch (IOException e) {
                Warnings.once("trouble with the recording in " + files.output() + ": " + e);
            }
            meter.nap(10);
        }
        meter.uninstall();
    }
}
