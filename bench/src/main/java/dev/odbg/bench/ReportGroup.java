package dev.odbg.bench;

import dev.odbg.bench.fixture.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The report's formats and the trace, beside {@code odbg print}, on recordings with failed requests. */
final class ReportGroup {
    private ReportGroup() {}

    static void run(Table table) throws IOException, InterruptedException {
        measure(table, "small", 1_000, MixedWorkload.Kind.MANY_FAILING, 9);
        measure(table, "medium", 200_000, MixedWorkload.Kind.MANY_FAILING, 5);
        measure(table, "large", 5_000_000, MixedWorkload.Kind.FEW_FAILING, Scores.ROUNDS);
        measure(table, "storm", 5_000_000, MixedWorkload.Kind.MANY_FAILING, Scores.ROUNDS);
    }

    private static void measure(Table table, String name, int messages, MixedWorkload.Kind kind, int rounds)
            throws IOException, InterruptedException {
        if (!name.matches(Scores.CASES)) {
            return;
        }
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder();
            String file = ExportGroup.record(folder, messages, kind);
            Map<String, List<String>> commands = new LinkedHashMap<>();
            commands.put("print", ExportGroup.odbg("print", file));
            commands.put("json", ExportGroup.odbg("print", file, "--format", "json"));
            commands.put("trace", ExportGroup.odbg("print", file, "--format", "trace"));
            commands.put("report", ExportGroup.odbg("report", file));
            commands.put("html", ExportGroup.odbg("report", file, "--format", "html"));
            Function<String, Double> seconds = Commands.time(commands, rounds, folder)::get;
            String input = ", " + messages + " messages, "
                    + Files.readAllLines(folder.resolve("report.out")).get(0).replaceFirst(".*: (\\d+ failed).*", "$1");
            table.within("report" + input, seconds.apply("report"), "print", seconds.apply("print"), "s", 1);
            table.within(
                    "report --format html" + input, seconds.apply("html"), "print", seconds.apply("print"), "s", 2);
            table.atMost("The page's size" + input, (double) Files.size(folder.resolve("html.out")) / 1e6, "MB", 20);
            table.within(
                    "print --format trace" + input, seconds.apply("trace"), "json", seconds.apply("json"), "s", 1.5);
        }
    }
}
