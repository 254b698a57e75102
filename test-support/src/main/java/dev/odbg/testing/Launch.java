package dev.odbg.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes a child process, which sees none of odbg's variables but those given here. */
public final class Launch {
    private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private final List<String> options = new ArrayList<>(QUICK_START);
    private String classPath = System.getProperty("java.class.path");
    private List<String> wrapper = List.of();

    private Launch(Path folder) {
        this.folder = folder;
    }

    /** The child works in {@code folder}, which is also its temporary folder. */
    public static Launch in(Path folder) {
        return new Launch(folder);
    }

    /** Returns the path of one of this JDK's commands. */
    public static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    public Launch env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Launch env(Map<String, String> variables) {
        environment.putAll(variables);
        return this;
    }

    public Launch options(String... jvmOptions) {
        options.addAll(List.of(jvmOptions));
        return this;
    }

    /** Lets the child use the optimising compiler, which is left out to start sooner. */
    public Launch fullyCompiled() {
        options.removeAll(QUICK_START);
        return this;
    }

    /**
     * Takes the jars in a folder below {@code target/libraries}, where the build copies other versions of a library, in
     * place of the entries of the test's class path whose file name matches {@code replaced}.
     */
    public Launch withLibraries(String folderName, String replaced) {
        Path jars = Path.of("target", "libraries", folderName).toAbsolutePath();
        if (!Files.isDirectory(jars)) {
            throw new AssertionError("the build has not copied " + jars);
        }
        classPath = Stream.concat(
                        Stream.of(jars + File.separator + "*"),
                        Stream.of(classPath.split(File.pathSeparator, -1))
                                .filter(entry -> !new File(entry).getName().matches(replaced)))
                .collect(Collectors.joining(File.pathSeparator));
        return this;
    }

    /** Runs the JVM as the arguments of this command. */
    public Launch under(String... command) {
        wrapper = List.of(command);
        return this;
    }

    public Child start(Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(jdkTool("java"), "-Djava.io.tmpdir=" + folder, "-Xlog:jfr+startup=off"));
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main.getName()));
        command.addAll(List.of(arguments));
        return startCommand(command.toArray(String[]::new));
    }

    public Child.Result run(Class<?> main, String... arguments) throws IOException, InterruptedException {
        return start(main, arguments).finish();
    }

    public Child startCommand(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("ODBG_.*|LIBO.*|OFFLOAD_.*|.*JAVA.*_OPTIONS|NO_COLOR"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().putAll(environment);
        return new Child(builder, Files.createDirectories(folder.resolve("child-output")));
    }

    public Child.Result runCommand(String... command) throws IOException, InterruptedException {
        return startCommand(command).finish();
    }
}
