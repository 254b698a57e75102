package dev.odbg.events.store;

import dev.odbg.events.chunk.StoredChunk;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one run has on disk until its recording is saved: JFR's repository, the chunks that were taken out of it, and a
 * lock that says whether the process lives.
 */
public record RunFolder(Path path) {
    /** So few bytes take a moment, so it is only a stalled machine that has left no time for them. */
    private static final long ALWAYS_SAVED = 8 << 20;

    private static final long NO_HURRY = TimeUnit.DAYS.toNanos(1);

    /** A file with one chunk, or with the start of the saved recording. */
    public record ChunkFile(Path path, long startNanos, long size, boolean finished) {}

    private static final String REPOSITORY = "repository";

    public long startMillis() {
        return Long.parseLong(path.getFileName().toString().split("-", 2)[0]);
    }

    public OutputPath output() {
        String runs = Objects.requireNonNull(path.getParent()).toString();
        return new OutputPath(Path.of(runs.substring(0, runs.length() - OutputPath.RUNS_SUFFIX.length())));
    }

    public Path ballast() {
        return path.resolve("ballast");
    }

    /** Returns where a chunk is copied to. Readers of the folder pass this name by, and so never see half a chunk. */
    public Path unfinishedChunk() {
        return path.resolve("chunk.tmp");
    }

    public Path lockFile() {
        return path.resolve("lock");
    }

    /** JFR's repository, or if that lies elsewhere a file that names it. Version 0.1.0 left a symbolic link instead. */
    public Path repository() {
        return path.resolve(REPOSITORY);
    }

    /** Returns the folder that JFR's repository really is. */
    public Path actualRepository() {
        return resolve(repository());
    }

    /** Notes that JFR's repository lies elsewhere. This is no symbolic link, which takes a privilege on Windows. */
    public void pointTo(Path actual) throws IOException {
        if (!actualRepository().equals(actual)) {
            Files.deleteIfExists(repository());
            Files.writeString(repository(), actual.toUri() + "\n", StandardOpenOption.CREATE_NEW);
        }
    }

    /** Returns the folder that a file from {@link #pointTo} names, and any other path as it is. */
    private static Path resolve(Path path) {
        try {
            String uri = path.endsWith(REPOSITORY) && Files.isRegularFile(path) ? Files.readString(path) : "";
            // Without its line end it was cut short, and could name a parent folder with other people's recordings.
            Path named = uri.startsWith("file:") && uri.endsWith("\n") ? Path.of(URI.create(uri.strip())) : path;
            return path.startsWith(named) ? path : named;
        } catch (IOException | IllegalArgumentException e) {
            return path;
        }
    }

    /** Holds the run's size limit, for whoever saves the run in its place. */
    public Path maxSizeFile() {
        return path.resolve("max-size");
    }

    public void noteMaxSize(long bytes) throws IOException {
        try (RandomAccessFile file = PrivateFiles.openForData(maxSizeFile())) {
            file.writeLong(bytes);
        }
    }

    /** Returns {@link Long#MAX_VALUE} if the run has noted none. */
    public long maxSize() {
        try (RandomAccessFile file = new RandomAccessFile(maxSizeFile().toFile(), "r")) {
            return file.readLong();
        } catch (IOException e) {
            return Long.MAX_VALUE;
        }
    }

    /** Returns where {@link #assemble} writes. */
    public Path assembled() {
        return path.resolve("saved.jfr");
    }

    public boolean isAlive() throws IOException {
        try (FileChannel lock = FileChannel.open(lockFile())) {
            return lock.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException e) {
            return false;
        } catch (OverlappingFileLockException e) {
            return true;
        }
    }

    /**
     * Returns the readable chunk files in a folder and below it, oldest first. A live JVM may delete them meanwhile. A
     * chunk that was taken out of the repository hides its original there.
     */
    public static List<ChunkFile> chunksIn(Path folder) {
        List<ChunkFile> chunks = new ArrayList<>();
        List<ChunkFile> below = new ArrayList<>();
        for (File entry : Objects.requireNonNullElse(resolve(folder).toFile().listFiles(), new File[0])) {
            if (entry.isDirectory() || entry.getName().equals(REPOSITORY)) {
                below.addAll(chunksIn(entry.toPath()));
            } else if (entry.getName().endsWith(".jfr")) {
                try (RandomAccessFile file = new RandomAccessFile(entry, "r")) {
                    StoredChunk first = StoredChunk.firstIn(file);
                    if (first != null) {
                        chunks.add(new ChunkFile(
                                entry.toPath(),
                                first.header().startNanos(),
                                file.length(),
                                first.header().finished()));
                    }
                } catch (IOException e) {
                    // Its JVM has just dropped it.
                }
            }
        }
        Set<Long> taken = chunks.stream().map(ChunkFile::startNanos).collect(Collectors.toSet());
        below.stream().filter(chunk -> !taken.contains(chunk.startNanos())).forEach(chunks::add);
        chunks.sort(Comparator.comparingLong(ChunkFile::startNanos).thenComparingLong(chunk -> -chunk.size()));
        return chunks;
    }

    /**
     * Joins chunks into one file, and deletes each as it goes, so that this needs little room. It can be cut off at any
     * point, and a later call goes on from there.
     *
     * @return the file, or null if there was nothing to save
     * @throws InterruptedIOException if {@link System#nanoTime} passed the deadline with much left to save
     */
    public @Nullable Path assemble(
            List<ChunkFile> chunks, JvmEventSurplus surplus, long deadline, Consumer<String> warnings)
            throws IOException {
        Path saved = assembled();
        try (Assembler out = new Assembler(saved, surplus)) {
            long left = chunks.stream().mapToLong(ChunkFile::size).sum();
            for (ChunkFile chunk : chunks) {
                if (left > ALWAYS_SAVED && System.nanoTime() - deadline > 0) {
                    throw new InterruptedIOException("there was no time left");
                }
                left -= chunk.size();
                if (!chunk.path().equals(saved)) {
                    out.append(chunk.path());
                    Files.deleteIfExists(chunk.path());
                }
            }
            if (out.damaged() > 0) {
                warnings.accept(out.damaged() + " damaged chunks of the run in " + path + " are left out");
            }
            if (!out.isEmpty()) {
                return saved;
            }
        }
        Files.delete(saved);
        return null;
    }

    /** Deletes what a dead run has beside its data: its ballast, and the originals of chunks that it had taken. */
    public void dropSpareFiles() throws IOException {
        Files.deleteIfExists(unfinishedChunk());
        Set<ChunkFile> needed = Set.copyOf(chunksIn(path));
        for (ChunkFile original : chunksIn(repository())) {
            if (!needed.contains(original) && Files.isDirectory(repository(), LinkOption.NOFOLLOW_LINKS)) {
                Files.deleteIfExists(original.path());
            }
        }
        Files.deleteIfExists(ballast());
    }

    /** Returns how long a dead run with these chunks went on. */
    public long lastedMillis(List<ChunkFile> chunks) {
        return chunks.stream()
                .mapToLong(chunk -> chunk.path().toFile().lastModified() - startMillis())
                .max()
                .orElse(0);
    }

    /** As {@link #assemble}, for a dead run, however long it takes. */
    @Nullable
    Path assembleAll(List<ChunkFile> chunks, Consumer<String> warnings) throws IOException {
        List<JvmEventSizes> sizes =
                chunks.stream().map(chunk -> JvmEventSizes.in(chunk.path())).toList();
        return assemble(chunks, JvmEventSurplus.of(sizes, maxSize()), System.nanoTime() + NO_HURRY, warnings);
    }

    public void delete() throws IOException {
        PrivateFiles.deleteFolder(path);
    }
}
