package dev.odbg.tools.input;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.store.OutputPath;
import dev.odbg.events.store.RunFolder;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens what the user named, and lists its chunks. */
public final class Inputs implements AutoCloseable {
    public static final String STDIN = "-";

    /** A JVM keeps its chunks in a folder of its own inside the repository folder. */
    private static final int FOLDER_DEPTH = 2;

    /** Makes a recording of an input that is none. */
    public interface Converter {
        /** Returns null if this input is not for it. */
        @Nullable
        FileChannel convert(Source source, Findings findings) throws IOException;
    }

    private final @Nullable Converter converter;
    private final Findings findings;
    private final List<FileChannel> opened = new ArrayList<>();
    private final Map<List<Long>, Chunk> chunks = new HashMap<>();

    public Inputs(Findings findings, @Nullable Converter converter) {
        this.findings = findings;
        this.converter = converter;
    }

    /** Adds a file, a folder or {@link #STDIN}. What cannot be read becomes a finding. */
    public void add(String name, InputStream stdin) {
        try {
            if (name.equals(STDIN)) {
                addSource(spool("stdin", stdin));
            } else if (name.isEmpty()) {
                findings.damage("a file's name is empty");
            } else if (Files.isDirectory(Path.of(name))) {
                addFolder(Path.of(name));
            } else {
                addOutput(Path.of(name));
            }
        } catch (IOException e) {
            findings.damage(name + ": " + Failure.reason(e));
        } catch (UncheckedIOException e) {
            findings.damage(name + ": " + Failure.reason(requireNonNull(e.getCause())));
        } catch (InvalidPathException e) {
            findings.damage(name + ": " + e.getReason());
        }
    }

    /** Returns each chunk once, by start time. */
    public List<Chunk> chunks() {
        return chunks.values().stream()
                .sorted(Comparator.comparingLong(Chunk::start)
                        .thenComparingLong(chunk -> chunk.header().startTicks()))
                .toList();
    }

    @Override
    public void close() throws IOException {
        for (FileChannel channel : opened) {
            channel.close();
        }
    }

    /** A run that is alive or has crashed has its chunks beside its output path, and the file there is empty. */
    private void addOutput(Path file) throws IOException {
        List<RunFolder> runs = Files.isRegularFile(file) || !Files.exists(file)
                ? OutputPath.of(file).runs()
                : List.of();
        if (runs.isEmpty() || file.toFile().length() > 0) {
            addFile(file);
        }
        for (RunFolder run : runs) {
            List<RunFolder.ChunkFile> files = RunFolder.chunksIn(run.path());
            if (files.isEmpty()) {
                findings.damage(run.path() + ": "
                        + (Files.isReadable(run.path()) ? "the run has not flushed anything" : "permission denied"));
            }
            addAll(files.stream().map(RunFolder.ChunkFile::path).toList());
        }
    }

    private void addFolder(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = OutputPath.holdsRuns(folder)
                ? RunFolder.chunksIn(folder).stream().map(RunFolder.ChunkFile::path)
                : Files.walk(folder, FOLDER_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(file -> Source.isNamedRecording(file.toString()) && !Files.isDirectory(file))
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            findings.damage(folder + ": the folder has no .jfr files");
        }
        addAll(files);
    }

    private void addAll(List<Path> files) {
        for (Path file : files) {
            try {
                // A JVM creates a chunk's file before it writes to it.
                if (files.size() == 1
                        || Files.size(file) > 0
                        || !file.getFileName().toString().matches("[\\d_]+\\.jfr")) {
                    addFile(file);
                }
            } catch (NoSuchFileException e) {
                findings.note(file + ": removed by its JVM before it could be read");
            } catch (IOException e) {
                findings.damage(file + ": " + Failure.reason(e));
            }
        }
    }

    private void addFile(Path file) throws IOException {
        if (Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            addSource(new Source(file.toString(), keep(FileChannel.open(file))));
        } else {
            try (InputStream pipe = new FileInputStream(file.toFile())) {
                addSource(spool(file.toString(), pipe));
            }
        }
    }

    private void addSource(Source source) throws IOException {
        ByteBuffer start = source.start();
        if (Packing.isZip(start)) {
            for (Source file : ZipContents.of(source, this::spoolUnpacked, findings)) {
                addUnpacked(file);
            }
        } else if (Packing.startsAt(start)) {
            try (InputStream contents = Packing.open(source)) {
                addUnpacked(spoolUnpacked(source.name(), contents));
            }
        } else {
            addUnpacked(source);
        }
    }

    private void addUnpacked(Source given) throws IOException {
        FileChannel converted =
                (converter == null || Source.isNamedRecording(given.name()) || ChunkScanner.findsAny(given))
                        ? null
                        : converter.convert(given, findings);
        Source source = converted == null ? given : new Source(given.name(), keep(converted));
        for (Chunk chunk : ChunkScanner.scan(source, findings)) {
            chunks.merge(chunk.identity(), chunk, (one, other) -> other.length() > one.length() ? other : one);
        }
    }

    private Source spool(String name, InputStream stream) {
        return spool(name, stream, start -> Packing.startsAt(start) || mayBeLog(start));
    }

    private Source spool(String name, InputStream stream, Predicate<ByteBuffer> isWanted) {
        Source copy = new Source(name, keep(TemporaryFiles.open()));
        Spool.copy(stream, copy, isWanted, findings);
        return copy;
    }

    private Source spoolUnpacked(String name, InputStream stream) {
        return spool(name, stream, start -> !Packing.startsAt(start) && mayBeLog(start));
    }

    private boolean mayBeLog(ByteBuffer start) {
        return converter != null && start.hasRemaining() && start.get(0) != 0;
    }

    private FileChannel keep(FileChannel channel) {
        opened.add(channel);
        return channel;
    }
}
