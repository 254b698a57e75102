package dev.odbg.tools.export;

import static java.util.Objects.requireNonNull;

import dev.odbg.events.store.OutputPath;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runs and newest saved files behind an {@code ODBG_OUTPUT} path, in which {@code %p} stands for any process. */
public final class OutputFiles implements Follower.Places {
    private final Path folder;
    private final Pattern names;

    public OutputFiles(Path path) throws IOException {
        Path file = OutputPath.of(path).file();
        folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            throw new Failure(folder + ": no such folder");
        }
        names = Pattern.compile(
                Pattern.quote(String.valueOf(file.getFileName())).replace("%p", "\\E\\d+\\Q"));
    }

    @Override
    public List<Path> now() {
        return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
                .map(name -> name.replaceFirst(Pattern.quote(OutputPath.RUNS_SUFFIX) + "$", ""))
                .filter(names.asMatchPredicate())
                .distinct()
                .map(name -> new OutputPath(folder.resolve(name)))
                // In the order in which a run's chunks move, so that one that moves meanwhile is still found.
                .flatMap(output -> Stream.concat(Stream.of(output.runsFolder()), output.newestFiles().stream()))
                .filter(place -> Files.isDirectory(place) || place.toFile().length() > 0)
                .toList();
    }
}
