package dev.odbg.tools.command;

import dev.odbg.tools.format.Style;
import dev.odbg.tools.input.Source;
import dev.odbg.tools.llvm.Importer;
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
            "  odbg report saxpy.log"
        })
final class ReportCommand extends Subcommand {

    @Mixin
    private InputParameters files;

    @Mixin
    private QueryOptions selection;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}; the default is text.")
    private ReportFormat format = ReportFormat.TEXT;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return files.read(streams, selection, ReportCommand::importIfLog, (chunks, runner) -> {
            List<Section> sections = chunks.isEmpty()
                    ? List.of()
                    : new Report(runner, files.names)
                            .make(chunks, format.mostExplained(), null)
                            .sections();
            streams.print(format.write(sections, new Style(streams.outDevice() == Streams.Device.TERMINAL, false)));
        });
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
