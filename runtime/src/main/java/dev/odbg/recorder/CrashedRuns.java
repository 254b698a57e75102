package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.events.store.EarlierRun;
import dev.odbg.events.store.Ending;
import dev.odbg.events.store.OutputPath;
import dev.odbg.events.store.RunFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a crash loop from filling the disk with runs that no restart saves: those that could not be saved, and those
 * under a path with {@code %p}, where each process has a name of its own.
 */
final class CrashedRuns {
    /** Thousands of folders take longer to measure, which then goes on beside the program. */
    private static final long LONGEST_DELAY_MILLIS = 200;

    /** About what the folders of a run take, with nothing in them. */
    private static final long FOLDER_BYTES = 16 << 10;

    private final Pattern outputName;
    private final RunFolder own;
    private final Path folder;
    private final long maxSize;

    private CrashedRuns(String pattern, RunFolder own, long maxSize) {
        String name = Pattern.quote(Path.of(pattern).getFileName().toString()).replace("%p", "\\E\\d+\\Q");
        Path output = own.output().file();
        this.outputName = Pattern.compile("(" + name + "|"
                + Pattern.quote(output.getFileName().toString()) + ")(" + Pattern.quote(OutputPath.RUNS_SUFFIX) + ")?");
        this.own = own;
        this.folder = Objects.requireNonNull(output.getParent());
        this.maxSize = maxSize;
    }

    static void prune(String pattern, RunFolder own, long maxSize) {
        Thread thread = new Thread(null, new CrashedRuns(pattern, own, maxSize)::prune, "odbg clean-up", 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
        try {
            thread.join(LONGEST_DELAY_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void prune() {
        try {
            List<RunFolder> runs = new ArrayList<>();
            NavigableSet<Long> timesSaved = new TreeSet<>();
            for (File entry : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
                Matcher name = outputName.matcher(entry.getName());
                if (name.matches() && name.group(2) == null && entry.length() > 0) {
                    timesSaved.add(entry.lastModified());
                } else if (name.matches() && name.group(2) != null && entry.isDirectory() && entry.canWrite()) {
                    runs.addAll(new OutputPath(folder.resolve(name.group(1))).runs());
                }
            }
            runs.sort(Comparator.comparingLong(RunFolder::startMillis));
            for (EarlierRun run : EarlierRun.pastTheirAllowance(crashedAmong(runs, timesSaved), maxSize)) {
                delete(new RunFolder(run.path()));
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            Warnings.once("cannot remove old crashed runs in " + folder + ": " + e);
        }
    }

    /** Returns them newest first. A run that was saved between two crashes ends a series. */
    private List<EarlierRun> crashedAmong(List<RunFolder> oldestFirst, NavigableSet<Long> timesSaved)
            throws IOException {
        List<EarlierRun> crashed = new ArrayList<>();
        long lastCrash = -1;
        for (RunFolder run : oldestFirst) {
            if (!isDead(run)) {
                continue;
            }
            if (Files.exists(run.ballast())) {
                run.dropSpareFiles();
            }
            List<RunFolder.ChunkFile> chunks = RunFolder.chunksIn(run.path());
            long bytes = FOLDER_BYTES
                    + chunks.stream().mapToLong(RunFolder.ChunkFile::size).sum();
            if (chunks.isEmpty()) {
                crashed.add(new EarlierRun(run.path(), bytes, Ending.REPEAT));
            } else {
                boolean inSeries = lastCrash >= 0
                        && timesSaved.subSet(lastCrash, run.startMillis()).isEmpty();
                crashed.add(new EarlierRun(run.path(), bytes, Ending.ofCrash(inSeries, run.lastedMillis(chunks))));
                lastCrash = run.startMillis();
            }
        }
        Collections.reverse(crashed);
        return crashed;
    }

    private boolean isDead(RunFolder run) throws IOException {
        // Opening and closing this process's own lock file would release its lock.
        return !run.equals(own) && !run.isAlive();
    }

    private void delete(RunFolder run) throws IOException {
        try {
            // A run that was just starting had no lock yet when it was measured.
            if (isDead(run)) {
                run.delete();
                File placeholder = run.output().file().toFile();
                if (run.output().removeRunsFolderIfEmpty() && placeholder.length() == 0) {
                    placeholder.delete();
                }
            }
        } catch (IOException | UncheckedIOException e) {
            // Another process that starts may have been deleting it too.
            if (Files.exists(run.lockFile())) {
                throw e;
            }
        }
    }
}
