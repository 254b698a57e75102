package dev.odbg.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.input.Source;
import dev.odbg.tools.llvm.Importer;
import dev.odbg.tools.page.Page;
import dev.odbg.tools.report.Report;
import dev.odbg.tools.report.ReportFormat;
import dev.odbg.tools.report.Section;
import dev.odbg.tools.terminal.Findings;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Say where to look in recordings, or in LLVM's logs.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  odbg report app.jfr",
            "  odbg report app.jfr --since 5m --format json",
            "  odbg report front.jfr back.jfr --format html -o report.html",
            "  odbg report saxpy.log"
        })
final class ReportCommand extends Subcommand {
    enum Output {
        TEXT,
        JSON,
        HTML;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Mixin
    private InputParameters files;

    @Mixin
    private QueryOptions selection;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}; the default is text.")
    private Output format = Output.TEXT;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, which only you can read, instead of stdout.")
    private @Nullable Path output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Path file = output == null || output.toString().equals("-") ? null : output;
        boolean toTerminal = file == null && streams.outDevice() == Streams.Device.TERMINAL;
        if (toTerminal && format == Output.HTML) {
            throw usageError("a page is for a browser, not a terminal; add -o report.html");
        }
        if (file != null) {
            WholeFile.checkForReport(file, files.names);
        }
        return files.read(streams, selection, ReportCommand::importIfLog, (chunks, runner) -> {
            // With nothing read, an earlier report stays as it is.
            if (chunks.isEmpty() && (file != null || format == Output.HTML)) {
                return;
            }
            byte[] report = format == Output.HTML
                    ? Page.make(runner, files.names, chunks)
                    : textOrJson(runner, chunks, new Style(toTerminal, false));
            if (file == null) {
                streams.write(report, report.length);
            } else {
                WholeFile.writeReport(file, report);
            }
        });
    }

    private byte[] textOrJson(QueryRunner runner, List<Chunk> chunks, Style style)
            throws IOException, InterruptedException {
        ReportFormat form = format == Output.JSON ? ReportFormat.JSON : ReportFormat.TEXT;
        List<Section> sections = chunks.isEmpty()
                ? List.of()
                : new Report(runner, files.names)
                        .make(chunks, form.mostExplained(), null)
                        .sections();
        return form.write(sections, style).getBytes(UTF_8);
    }

    private static @Nullable FileChannel importIfLog(Source source, Findings findings) throws IOException {
        if (!Importer.isLog(source.read(ByteBuffer.allocate(Importer.START_LENGTH), 0))) {
            return null;
        }
        Path recording = Files.createTempFile("odbg", ".jfr");
        try {
            Importer.convert(source.name(), Channels.newInputStream(source.channel()), recording, findings);
            return FileChannel.open(recording);
        } finally {
            Files.delete(recording);
        }
    }
}
