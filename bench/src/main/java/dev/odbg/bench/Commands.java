package dev.odbg.bench;

import dev.odbg.bench.fixture.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Times whole processes. */
final class Commands {
    private Commands() {}

    static List<String> java(Class<?> main, String... arguments) {
        return concat(
                List.of(Scratch.jdkTool("java"), "-cp", System.getProperty("java.class.path"), main.getName()),
                arguments);
    }

    static List<String> concat(List<String> command, String... more) {
        return Stream.concat(command.stream(), Stream.of(more)).toList();
    }

    /** Runs the commands in turn, {@code rounds} times over, and returns the median seconds of each. */
    static Map<String, Double> time(Map<String, List<String>> commands, int rounds, Path folder)
            throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, List<String>> command : commands.entrySet()) {
                double taken = run(command.getValue(), folder.resolve(command.getKey() + ".out"));
                seconds.computeIfAbsent(command.getKey(), name -> new ArrayList<>())
                        .add(taken);
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        seconds.forEach((name, all) -> medians.put(name, Figure.of(all).median()));
        return medians;
    }

    /** Returns the seconds that the command took. */
    static double run(List<String> command, Path stdout) throws IOException, InterruptedException {
        Files.deleteIfExists(stdout);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(stdout.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        if (status != 0) {
            throw new IllegalStateException(command + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** Runs a command that may write into a scratch folder, and returns its stdout. */
    static String output(Function<Path, List<String>> command) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path stdout = scratch.folder().resolve("stdout");
            run(command.apply(scratch.folder()), stdout);
            return Files.readString(stdout).strip();
        }
    }
}
