package dev.odbg.tools.command;

import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.llvm.Importer;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import dev.odbg.tools.terminal.Streams;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Turn the stderr of an LLVM offload program into a recording.",
        footer = {
            "",
            "Examples:",
            "  odbg import saxpy.log",
            "  LIBOMPTARGET_INFO=-1 ./saxpy 2>&1 | odbg import - -o saxpy.jfr"
        })
final class ImportCommand extends Subcommand {

    @Parameters(arity = "0..1", paramLabel = "LOG", description = "The log, or - for stdin.")
    private String log = Inputs.STDIN;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The default is the log's name, ending in .jfr.")
    private @Nullable Path chosenFile;

    @Override
    public Integer call() throws IOException {
        boolean stdin = log.equals(Inputs.STDIN);
        if (stdin && streams.inDevice() == Streams.Device.TERMINAL) {
            throw usageError("name a log, or pipe one in");
        }
        String name = stdin ? "stdin" : log;
        Path file =
                chosenFile != null ? chosenFile : Path.of(name.replaceFirst("(?i)\\.(log|txt|err|out)$", "") + ".jfr");
        try (InputStream in = new BufferedInputStream(stdin ? streams.in() : open())) {
            if (chosenFile == null && Files.exists(file)) {
                throw new Failure(file + " exists; name it with -o to replace it");
            }
            in.mark(Importer.START_LENGTH);
            ByteBuffer start = ByteBuffer.wrap(in.readNBytes(Importer.START_LENGTH));
            in.reset();
            if (!Importer.isLog(start)) {
                throw new Failure(name
                        + (start.hasRemaining()
                                ? ": not a log in UTF-8 or ASCII: it has NUL bytes; unpack or convert it first"
                                : ": empty"));
            }
            Findings findings = new Findings();
            long lines = WholeFile.write(file, unfinished -> Importer.convert(name, in, unfinished, findings));
            findings.tell(streams);
            streams.say(lines + " lines are in " + file + "; try: odbg report " + Streams.forShell(file.toString()));
            return 0;
        }
    }

    private InputStream open() {
        try {
            return new FileInputStream(
                    Path.of(log).toRealPath(LinkOption.NOFOLLOW_LINKS).toFile());
        } catch (IOException e) {
            throw new Failure(log, e);
        }
    }
}
