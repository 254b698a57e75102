package dev.odbg.events.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files behind one output path such as {@code app.jfr}: the last saved run, the earlier ones as {@code app.1.jfr}
 * and up, and in {@code app.jfr.runs} a folder for each run that is alive or has crashed.
 */
public record OutputPath(Path file) {
    public static final String RUNS_SUFFIX = ".runs";

    /** Its start in milliseconds, and its process id. Any other folder is not odbg's to delete. */
    private static final String RUN_NAME = "\\d{13}-\\d+";

    /** Something done to these files while no other process changes them. */
    public interface Change {
        void make() throws IOException;
    }

    /** A link stands for the file that it leads to, which is the one to rename. */
    public static OutputPath of(Path file) throws IOException {
        return new OutputPath(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath());
    }

    /** Whether this is a folder of runs or one run's folder, whose chunks lie at several depths. */
    public static boolean holdsRuns(Path folder) throws IOException {
        String name = String.valueOf(folder.toRealPath().getFileName());
        return name.matches(RUN_NAME)
                || (name.endsWith(RUNS_SUFFIX) && !runsIn(folder).isEmpty());
    }

    public Path runsFolder() {
        return file.resolveSibling(file.getFileName() + RUNS_SUFFIX);
    }

    /** Returns the file, and the names that the next two starts give it. */
    public List<Path> newestFiles() {
        return IntStream.range(0, 3).mapToObj(new SavedRuns(file)::numbered).toList();
    }

    public Path lockFile() {
        return runsFolder().resolve("lock");
    }

    /** Returns the runs that have not been saved, oldest first. */
    public List<RunFolder> runs() throws IOException {
        return runsIn(runsFolder());
    }

    private static List<RunFolder> runsIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.getFileName().toString().matches(RUN_NAME) && Files.isDirectory(entry))
                    .sorted()
                    .map(RunFolder::new)
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** Gives up if another process holds the lock until {@link System#nanoTime} passes the deadline. */
    public void change(long deadline, Change change) throws IOException {
        PrivateFiles.createFolder(runsFolder());
        try (FileChannel lock = PrivateFiles.open(lockFile())) {
            while (lock.tryLock() == null) {
                if (System.nanoTime() - deadline > 0) {
                    throw new InterruptedIOException("another process holds " + lockFile());
                }
                LockSupport.parkNanos(10_000_000);
            }
            change.make();
        }
    }

    /** Saves each crashed run as the file, after those before it. Returns how many had anything to save. */
    public int recover(Consumer<String> warnings) throws IOException {
        int saved = 0;
        for (RunFolder run : runs()) {
            if (!run.isAlive()) {
                run.dropSpareFiles();
                List<RunFolder.ChunkFile> chunks = RunFolder.chunksIn(run.path());
                long lastedMillis = run.lastedMillis(chunks);
                Path recording = run.assembleAll(chunks, warnings);
                if (recording != null) {
                    publishCrashed(recording, lastedMillis);
                    saved++;
                }
                run.delete();
            }
        }
        return saved;
    }

    /** Returns whether the folder of runs is gone. */
    public boolean removeRunsFolderIfEmpty() throws IOException {
        if (!runs().isEmpty()) {
            return false;
        }
        Files.deleteIfExists(lockFile());
        return runsFolder().toFile().delete();
    }

    /** Makes this recording of a run that ended well the file. It deletes no earlier run; the next start does. */
    public void publish(Path recording) throws IOException {
        publish(recording, Ending.EXIT);
    }

    /** As {@link #publish(Path)}, for a run that crashed or ended with a fatal error. */
    public void publishCrashed(Path recording, long lastedMillis) throws IOException {
        publish(recording, Ending.ofCrash(new SavedRuns(file).lastCrashed(), lastedMillis));
    }

    /** Renames the file to {@code app.1.jfr} unless it is empty, and so on, and deletes the runs that do not fit. */
    public void makeWay(long maxSize) throws IOException {
        new SavedRuns(file).makeWay(maxSize);
    }

    private void publish(Path recording, Ending ending) throws IOException {
        ending.mark(recording);
        if (file.toFile().length() > 0) {
            makeWay(Long.MAX_VALUE);
        }
        Files.move(recording, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
