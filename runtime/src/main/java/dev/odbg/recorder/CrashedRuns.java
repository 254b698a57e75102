package dev.odbg.recorder;

import dev.odbg.console.Warnings;
import dev.odbg.events.store.OutputPath;
import dev.odbg.events.store.RunFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps a crash loop from filling the disk with runs that no restart saves: those that could not be saved, and those
 * under a path with {@code %p}, where each process has a name of its own.
 */
final class CrashedRuns {
    private CrashedRuns() {}

    static void prune(String pattern, OutputPath own) {
        String name = Path.of(pattern).getFileName() + OutputPath.RUNS_SUFFIX;
        Pattern runsFolder = Pattern.compile(Pattern.quote(name).replace("%p", "\\E\\d+\\Q"));
        Map<RunFolder, OutputPath> crashed =
                new TreeMap<>(Comparator.comparing((RunFolder run) -> run.path().getFileName())
                        .reversed());
        String ownRun = "-" + ProcessHandle.current().pid();
        try (Stream<Path> siblings = Files.list(own.file().getParent())) {
            for (Path folder : siblings.filter(path ->
                            runsFolder.matcher(path.getFileName().toString()).matches())
                    .toList()) {
                OutputPath output = new OutputPath(Path.of(folder.toString().replaceFirst("\\.runs$", "")));
                for (RunFolder run : output.runs()) {
                    // Opening and closing this process's own lock file would release its lock.
                    if (!run.path().toString().endsWith(ownRun) && !run.isAlive()) {
                        crashed.put(run, output);
                    }
                }
            }
            for (Map.Entry<RunFolder, OutputPath> old :
                    crashed.entrySet().stream().skip(OutputPath.EARLIER_RUNS).toList()) {
                old.getKey().delete();
                File placeholder = old.getValue().file().toFile();
                if (old.getValue().removeRunsFolderIfEmpty() && placeholder.length() == 0) {
                    placeholder.delete();
                }
            }
        } catch (IOException | UncheckedIOException e) {
            Warnings.once("cannot remove old crashed runs beside " + own.file() + ": " + e);
        }
    }
}
