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
import java.util.stream.Stream;

/**
 * The files behind one output path such as {@code app.jfr}: the last saved run, the earlier ones as {@code app.1.jfr}
 * and up, and in {@code app.jfr.runs} a folder for each run that is alive or has crashed.
 */
public record OutputPath(Path file) {
    public static final int EARLIER_RUNS = 5;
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

    public Path runsFolder() {
        return file.resolveSibling(file.getFileName() + RUNS_SUFFIX);
    }

    public Path lockFile() {
        return runsFolder().resolve("lock");
    }

    /** Returns the runs that have not been saved, oldest first. */
    public List<RunFolder> runs() throws IOException {
        try (Stream<Path> entries = Files.list(runsFolder())) {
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
                Path recording = run.assembleAll(warnings);
                if (recording != null) {
                    publish(recording);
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

    public void publish(Path recording) throws IOException {
        makeWay();
        Files.move(recording, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Renames the file to {@code app.1.jfr} unless it is empty, and that to {@code app.2.jfr}; the oldest goes. */
    public void makeWay() throws IOException {
        if (Files.exists(file) && Files.size(file) > 0) {
            for (int number = EARLIER_RUNS; number > 0; number--) {
                if (Files.exists(earlier(number - 1))) {
                    Files.move(earlier(number - 1), earlier(number), StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
    }

    private Path earlier(int number) {
        return number == 0
                ? file
                : file.resolveSibling(file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", "." + number + "$1"));
    }
}
