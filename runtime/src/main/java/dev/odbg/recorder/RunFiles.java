package dev.odbg.recorder;

import static java.util.Objects.requireNonNull;

import dev.odbg.console.Warnings;
import dev.odbg.events.store.JvmEventSurplus;
import dev.odbg.events.store.OutputPath;
import dev.odbg.events.store.PrivateFiles;
import dev.odbg.events.store.RunFolder;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This run's files beside the output path. */
sealed class RunFiles permits TemporaryRun {
    private static final long PATIENCE_NANOS = 8_000_000_000L;

    /** A lock that is collected is released, and JFR may use a run's folder after its recording has ended. */
    private static final Set<FileLock> HELD = ConcurrentHashMap.newKeySet();

    private final OutputPath output;
    private final Bounds bounds;
    private final RunFolder run;
    private final Path ballast;
    private final KeptChunks kept;
    private volatile boolean fatal;
    private @Nullable FileLock alive;

    /** Saves what crashed runs have left, moves the earlier runs out of the way, and claims a folder for this one. */
    RunFiles(String pattern, Bounds bounds) throws IOException {
        long pid = ProcessHandle.current().pid();
        output = OutputPath.of(Path.of(pattern.replace("%p", Long.toString(pid))));
        if (Files.exists(output.file()) && !Files.isRegularFile(output.file())) {
            throw new FileSystemException(output.file().toString(), null, "not an ordinary file");
        }
        Path folder = requireNonNull(output.file().getParent());
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString(), null, "no such folder");
        }
        this.bounds = bounds;
        run = new RunFolder(output.runsFolder().resolve(System.currentTimeMillis() + "-" + pid));
        ballast = run.ballast();
        kept = new KeptChunks(run, bounds);
        output.change(System.nanoTime() + PATIENCE_NANOS, this::claim);
        CrashedRuns.prune(pattern, run, bounds.maxSize());
    }

    Path output() {
        return output.file();
    }

    RunFolder run() {
        return run;
    }

    Bounds bounds() {
        return bounds;
    }

    KeptChunks kept() {
        return kept;
    }

    /** JFR cannot go on if a clean-up has taken its folder. */
    boolean areGone() {
        return !Files.exists(run.lockFile());
    }

    void addBallast() throws IOException {
        if (areGone()) {
            output.change(System.nanoTime() + PATIENCE_NANOS, this::createFolder);
        }
        // Random, or a file system that compresses would hold nothing back.
        byte[] bytes = new byte[1 << 16];
        Random random = new Random();
        try (RandomAccessFile file = PrivateFiles.openForData(ballast)) {
            while (file.getFilePointer() < bounds.ballast()) {
                random.nextBytes(bytes);
                file.write(bytes);
            }
        }
    }

    void dropBallast() {
        ballast.toFile().delete();
    }

    /** Gets ready for a JFR recording to start, and returns its name. */
    String prepareRecording() throws IOException {
        Repository.moveInto(run);
        return "odbg";
    }

    boolean isSaved() {
        return true;
    }

    boolean isOver() {
        return false;
    }

    void atExit(Runnable action) {
        ShutdownHooks.watch(action);
    }

    void noteFatalError() {
        fatal = true;
    }

    void finish(long deadline) throws IOException {
        JvmEventSurplus surplus = kept.prepareSaving();
        Path recording = run.assemble(kept.list(), surplus, deadline, Warnings::once);
        if (recording != null) {
            output.change(deadline, () -> {
                if (fatal) {
                    output.publishCrashed(recording, System.currentTimeMillis() - run.startMillis());
                } else {
                    output.publish(recording);
                }
            });
        }
    }

    /** Removes the folder now, for a JVM that will halt, unless it has something that was not saved. */
    void removeIfSaved() throws IOException {
        if (!areGone()
                && kept.list().stream().noneMatch(chunk -> Files.exists(chunk.path()))
                && !Files.exists(run.assembled())) {
            run.delete();
            output.removeRunsFolderIfEmpty();
        }
    }

    private void claim() throws IOException {
        try {
            output.recover(Warnings::once);
        } catch (IOException | OutOfMemoryError e) {
            Warnings.once("a crashed run stays in " + output.runsFolder() + ", as it cannot be saved: " + e);
        }
        output.makeWay(bounds.maxSize());
        PrivateFiles.open(output.file()).close();
        PrivateFiles.restrict(output.file());
        createFolder();
    }

    private void createFolder() throws IOException {
        release();
        PrivateFiles.createFolder(run.path());
        alive = PrivateFiles.open(run.lockFile()).lock();
        HELD.add(alive);
        run.noteMaxSize(bounds.maxSize());
        // These go after JFR's own clean-up, in reverse order. A folder that still holds something stays.
        Stream.of(
                        output.runsFolder(),
                        output.lockFile(),
                        run.path(),
                        run.lockFile(),
                        run.maxSizeFile(),
                        run.repository(),
                        ballast)
                .forEach(path -> path.toFile().deleteOnExit());
    }

    void release() throws IOException {
        if (alive != null) {
            HELD.remove(alive);
            alive.channel().close();
        }
    }

    long freeSpace() {
        File folder = requireNonNull(output.file().getParent()).toFile();
        long beside = folder.isDirectory() ? folder.getUsableSpace() : 0;
        Path repository = run.actualRepository();
        return Files.exists(repository) ? Math.min(beside, repository.toFile().getUsableSpace()) : beside;
    }
}
