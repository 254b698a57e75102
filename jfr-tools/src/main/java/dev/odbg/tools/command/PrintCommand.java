package dev.odbg.tools.command;

import dev.odbg.tools.export.Printer;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.format.Format;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.report.Timeline;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Print the messages of recordings, in time order.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  odbg print app.jfr",
            "  odbg print app.jfr --debug init:3,mapping:2 --info all",
            "  odbg print app.jfr --since 5m --thread 'worker-*' --format long",
            "  odbg print app.jfr --grep 'timed out' -B 20",
            "  odbg print app.jfr --scope order-4711 --format trace > trace.json",
            "  odbg print a.jfr b.jfr.gz --format json --tail 1000"
        })
final class PrintCommand extends Subcommand {
    @Mixin
    private final InputParameters files = new InputParameters();

    @Mixin
    private final QueryOptions selection = new QueryOptions();

    @Mixin
    private final FormatOptions output = new FormatOptions();

    PrintCommand withFiles(List<String> names) {
        files.names.addAll(names);
        return this;
    }

    /** Whether a command line is {@code print} with files and no options. */
    static boolean isPlain(String... arguments) {
        boolean plain = arguments.length > 1 && arguments[0].equals("print");
        for (String argument : arguments) {
            plain &= !argument.startsWith("-");
        }
        return plain;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return files.read(streams, selection, null, this::print);
    }

    private void print(List<Chunk> chunks, QueryRunner runner) throws IOException, InterruptedException {
        Style style = output.style(streams);
        if (output.format == Format.TRACE) {
            Timeline.write(runner, chunks, style, streams);
            return;
        }
        try (Printer printer = new Printer(streams, output.format)) {
            runner.render(chunks, output.format.renderers(style, chunks), printer);
        }
    }
}
