package dev.odbg.bench;

import dev.odbg.bench.fixture.Scratch;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** {@code odbg print} beside other readers, as whole processes that write text to a file. */
final class ExportGroup {
    private static final int LARGE = 5_000_000;
    private static final String S = "s";
    private static final String READER = "unordered JfrReader";

    private ExportGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder();
            double classic = large(table, folder);
            if ("templates".matches(Scores.CASES)) {
                templates(table, folder);
            }
            if ("small".matches(Scores.CASES)) {
                small(table, folder);
            }
            if ("huge".matches(Scores.CASES)) {
                String huge = record(folder, LARGE * 10, MixedWorkload.Kind.MIXED);
                double seconds = Commands.run(odbg("print", huge), folder.resolve("classic.out"));
                Scratch.expectLines(folder.resolve("classic.out"), LARGE * 10L);
                table.within("print, 50 million messages", seconds, "ten times 5 million", classic * 10, S, 1.1);
            }
        }
    }

    /** Imports a gigabyte of LLVM's lines, and prints it again. */
    static void importLog(Table table) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path log = scratch.folder().resolve("big.log");
            String sample = Files.readString(Path.of(
                    System.getProperty("odbg.root"), "jfr-tools/src/test/resources/native-logs/saxpy.info-all.log"));
            try (Writer out = Files.newBufferedWriter(log)) {
                for (long run = 0; run * sample.length() < 1L << 30; run++) {
                    out.write(sample.replace("55b9e", Long.toHexString(0x10000 + run)));
                }
            }
            Path printed = scratch.folder().resolve("printed.log");
            double seconds = Commands.run(odbg("import", log.toString()), printed);
            Commands.run(odbg("print", scratch.folder() + "/big.jfr"), printed);
            boolean same = Files.mismatch(log, printed) == -1;
            table.row(
                    "import, 1 GiB log",
                    Table.amount(seconds, S),
                    "",
                    "",
                    same ? "prints the same bytes" : "differs",
                    "no line lost",
                    same);
        }
    }

    private static double large(Table table, Path folder) throws IOException, InterruptedException {
        String file = record(folder, LARGE, MixedWorkload.Kind.MIXED);
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("classic", odbg("print", file));
        commands.put("stream", Commands.java(StreamExporter.class, file));
        commands.put("reader", Commands.java(ReaderExporter.class, file));
        commands.put("jfr", jfrPrint(file));
        commands.put("json", odbg("print", file, "--format", "json"));
        commands.put("long", odbg("print", file, "--format", "long"));
        commands.put("trace", odbg("print", file, "--format", "trace"));
        commands.put("report", odbg("report", file));
        commands.put("grep", odbg("print", file, "--grep", "device [0-3].*bytes"));
        commands.keySet().removeIf(name -> !name.equals("classic") && !name.matches(Scores.CASES));
        Map<String, Double> medians = Commands.time(commands, Scores.ROUNDS, folder);
        Function<String, Double> seconds = name -> medians.getOrDefault(name, Double.NaN);
        for (String output : List.of("classic", "stream", "reader", "json", "long")) {
            if (commands.containsKey(output)) {
                Scratch.expectLines(folder.resolve(output + ".out"), LARGE);
            }
        }
        double classic = seconds.apply("classic");
        table.faster("print, 5 million messages", classic, "ordered EventStream", seconds.apply("stream"), S, 2);
        table.faster("print, 5 million messages", classic, READER, seconds.apply("reader"), S, 1);
        table.faster("print, 5 million messages", classic, "jfr print", seconds.apply("jfr"), S, 6);
        table.within("print --format json", seconds.apply("json"), "classic", classic, S, 2);
        table.within("print --format long", seconds.apply("long"), "classic", classic, S, 2);
        table.within("print --format trace", seconds.apply("trace"), "json", seconds.apply("json"), S, 1.5);
        table.within("report", seconds.apply("report"), "print", classic, S, 1);
        table.within("print --grep", seconds.apply("grep"), "classic", classic, S, 2);
        for (String output : commands.keySet()) {
            Files.delete(folder.resolve(output + ".out"));
        }
        return classic;
    }

    private static void templates(Table table, Path folder) throws IOException, InterruptedException {
        String file = record(folder, LARGE, MixedWorkload.Kind.TEMPLATES);
        Map<String, List<String>> commands =
                Map.of("odbg", odbg("print", file), "reader", Commands.java(ReaderExporter.class, file));
        Function<String, Double> seconds = Commands.time(commands, Scores.ROUNDS, folder)::get;
        Scratch.expectLines(folder.resolve("odbg.out"), LARGE);
        Scratch.expect(
                "the peer's bytes", Files.size(folder.resolve("odbg.out")), Files.size(folder.resolve("reader.out")));
        table.faster(
                "print, 5 million messages of 48 templates",
                seconds.apply("odbg"),
                READER,
                seconds.apply("reader"),
                S,
                1);
    }

    private static void small(Table table, Path folder) throws IOException, InterruptedException {
        String file = record(folder, 1_000, MixedWorkload.Kind.MIXED);
        List<String> bareJar = List.of(
                Scratch.jdkTool("java"),
                "-jar",
                System.getProperty("odbg.root") + "/jfr-tools/target/odbg.jar",
                "print",
                file);
        Function<String, Double> seconds = Commands.time(
                Map.of("odbg", odbg("print", file), "jar", bareJar, "jfr", jfrPrint(file)), 15, folder)::get;
        table.faster("print, 1,000 messages", seconds.apply("odbg"), "jfr print", seconds.apply("jfr"), S, 1);
        table.faster(
                "print, 1,000 messages, by java -jar", seconds.apply("jar"), "jfr print", seconds.apply("jfr"), S, 1);
    }

    static String record(Path folder, int messages, MixedWorkload.Kind kind) throws IOException, InterruptedException {
        Path file = folder.resolve("recording.jfr");
        Commands.run(
                Commands.java(MixedWorkload.class, file.toString(), Integer.toString(messages), kind.name()),
                folder.resolve("record.out"));
        return file.toString();
    }

    static List<String> odbg(String... arguments) {
        List<String> launcher = List.of(
                "env",
                "JAVA_HOME=" + System.getProperty("java.home"),
                "ODBG_JAVA_OPTIONS=-Xmx256m",
                System.getProperty("odbg.root") + "/bin/odbg");
        return Commands.concat(launcher, arguments);
    }

    private static List<String> jfrPrint(String file) {
        return List.of(Scratch.jdkTool("jfr"), "print", "--events", "odbg.*", file);
    }
}
