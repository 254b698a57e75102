package dev.odbg.jmc;

import dev.odbg.testing.Child;
import dev.odbg.testing.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The versions of Mission Control's libraries that the finished jar is tried with. */
enum Jmc {
    OLDEST,
    NEWEST;

    static final Path PLUG_IN = Path.of("target", "odbg-jmc.jar").toAbsolutePath();
    static final Path TEST_CLASSES = Path.of("target", "test-classes").toAbsolutePath();

    List<Path> jars() {
        Stream<Path> own = Stream.of("common", "flightrecorder", "flightrecorder.rules")
                .map(name -> this == NEWEST
                        ? onClassPath(name)
                        : Path.of("target", "libraries", "oldest", name + ".jar")
                                .toAbsolutePath());
        return Stream.concat(own, Stream.of(onClassPath("encoder"), onClassPath("lz4-java")))
                .toList();
    }

    static Path onClassPath(String artifact) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches(Pattern.quote(artifact) + "-\\d.*"))
                .findFirst()
                .orElseThrow();
    }

    /** Runs a JVM that has nothing on its class path but this, and expects it to succeed. */
    static Child.Result java(Launch launch, String classPath, List<String> arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Launch.jdkTool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath));
        command.addAll(arguments);
        return launch.runCommand(command.toArray(String[]::new)).expect(0);
    }
}
