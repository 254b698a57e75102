package dev.odbg.tools.command;

import dev.odbg.events.chunk.StoredChunk;
import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Notation;
import dev.odbg.events.store.Assembler;
import dev.odbg.events.store.JvmEventSizes;
import dev.odbg.events.store.JvmEventSurplus;
import dev.odbg.events.store.OutputPath;
import dev.odbg.events.store.RunFolder;
import dev.odbg.tools.export.Follower;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.input.Source;
import dev.odbg.tools.process.Target;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Save what a running or crashed JVM has recorded or holds, without secrets.",
        footer = {"", "Examples:", "  odbg dump 4711 -o incident.jfr", "  odbg dump /var/log/app.jfr"})
final class DumpCommand extends Subcommand {
    @Parameters(paramLabel = "PID|PATH", description = "A process id, or the ODBG_OUTPUT path of a crashed run.")
    private String source = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The default is odbg-PID-TIME.jfr, or for a crashed run its own path.")
    private @Nullable Path file;

    @Override
    public Integer call() throws IOException, InterruptedException {
        return source.strip().matches("\\d{1,10}")
                ? dumpProcess(Target.find(Long.parseLong(source.strip())))
                : dumpRuns(
                        OutputPath.of(Path.of(source.replaceFirst(Pattern.quote(OutputPath.RUNS_SUFFIX) + "/*$", ""))));
    }

    private int dumpProcess(Target target) throws IOException, InterruptedException {
        Status status = target.status();
        if (status.all(Status.Row.RECORDING).isEmpty()
                && status.all(Status.Row.RUN).isEmpty()
                && !Target.holdsMessages(status)) {
            String holding = status.all(Status.Row.HOLD).isEmpty() ? "" : ", and no request has held messages";
            throw new Failure("nothing is recording in process " + target.pid() + holding + "; start with 'odbg boost "
                    + target.pid() + " 2'");
        }
        // A recording on disk makes JFR write out what it has only in memory.
        String spill =
                Target.recordsOnDisk(status) ? null : target.lease("dump", Filter.OFF, Duration.ofMinutes(5), true);
        try {
            String time = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                    .format(LocalDateTime.now(ZoneId.systemDefault()));
            Status now = spill == null ? status : target.statusOnDisk();
            Target.pause(now).ifPresent(streams::say);
            // A paused recording would take nothing, and the messages would be gone.
            if (Target.holdsMessages(now) && Target.pause(now).isEmpty()) {
                if (!target.releaseHeldMessages()) {
                    streams.say(
                            "the program is still releasing its held messages, so some are missing; its stderr may be blocked");
                }
                // This ends the chunk that has the release.
                now = target.status();
            }
            return save(
                    target.chunkFolders(now),
                    file == null ? Path.of("odbg-" + target.pid() + "-" + time + ".jfr") : file);
        } finally {
            if (spill != null) {
                target.stop(spill);
            }
        }
    }

    private int dumpRuns(OutputPath output) throws IOException {
        List<RunFolder> runs = output.runs();
        if (runs.isEmpty()) {
            throw new Failure(source
                    + (output.file().toFile().length() > 0
                            ? " is an ordinary recording already"
                            : ": no run has left anything at this path"));
        }
        if (file != null && !OutputPath.of(file).equals(output)) {
            return save(List.of(runs.get(runs.size() - 1).path()), file);
        }
        Findings findings = new Findings();
        output.change(System.nanoTime() + TimeUnit.MINUTES.toNanos(1), () -> {
            if (output.recover(findings::damage) == 0 && findings.damage().isEmpty()) {
                throw new Failure(
                        output.runs().isEmpty()
                                ? source + ": the run ended before its first flush, and left no messages"
                                : source + " is still being recorded; give -o FILE to save a copy");
            }
        });
        output.removeRunsFolderIfEmpty();
        streams.print(Notation.printable(output.file().toString()) + "\n");
        return findings.tell(streams);
    }

    private int save(List<Path> folders, Path to) throws IOException {
        // All chunks are opened first, since the program goes on dropping its oldest.
        try (Inputs inputs = Follower.open(folders)) {
            if (inputs.chunks().isEmpty()) {
                throw new Failure("nothing has been recorded yet in " + folders);
            }
            long damaged = WholeFile.write(to, unfinished -> assemble(inputs.chunks(), folders, unfinished));
            streams.print(Notation.printable(to.toString()) + "\n");
            if (damaged > 0) {
                throw new Failure(damaged + " damaged chunks are left out");
            }
            return 0;
        }
    }

    private static long assemble(List<Chunk> found, List<Path> folders, Path file) throws IOException {
        List<StoredChunk> chunks = new ArrayList<>();
        for (Source chunkFile : found.stream().map(Chunk::source).distinct().toList()) {
            chunks.addAll(StoredChunk.allIn(chunkFile.channel()));
        }
        long maxSize = folders.stream()
                .map(RunFolder::new)
                .mapToLong(RunFolder::maxSize)
                .min()
                .orElseThrow();
        try (Assembler out = new Assembler(file, JvmEventSurplus.of(List.of(JvmEventSizes.in(chunks)), maxSize))) {
            for (StoredChunk chunk : chunks) {
                out.append(chunk);
            }
            return out.damaged();
        }
    }
}
