package dev.odbg.tools.command;

import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.export.Follower;
import dev.odbg.tools.export.Printer;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.format.Format;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.process.KnownNames;
import dev.odbg.tools.process.Target;
import dev.odbg.tools.select.Query;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Follow the messages of a running JVM.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  odbg tail 4711",
            "  odbg tail 4711 mapping:4 --grep table --format long",
            "  odbg tail 4711 --tail 20 --format json"
        })
final class TailCommand extends Subcommand {
    private static final Duration LONGEST = Duration.ofDays(1);
    private static final long POLL_MILLIS = 200;

    @Mixin
    private ProcessParameter process;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILTER",
            description = "What to record as well, until this command ends.")
    private Filter filter = Filter.OFF;

    @Mixin
    private QueryOptions selection;

    @Mixin
    private FormatOptions output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        selection.query(List.of());
        if (output.format == Format.TRACE) {
            throw new Failure("a trace needs an end; save the recording with 'odbg dump', and print that");
        }
        Target target = process.find();
        long pid = target.pid();
        long now = Timestamps.epochNanos(Instant.now());
        long end = System.nanoTime() + LONGEST.toNanos();
        target.lease("tail", filter, LONGEST, true);
        Status status = target.statusOnDisk();
        new KnownNames(status).unmatched(filter).forEach(streams::say);
        Target.pause(status).ifPresent(streams::say);
        List<Path> folders = target.chunkFolders(status);
        Style style = output.style(streams);
        Function<ChunkContext, Format.Renderer> renderers = output.format.renderers(style, List.of());
        Set<String> said = new HashSet<>();
        try (Printer printer = new Printer(streams, output.format)) {
            Follower follower = new Follower(folders, printPast(folders, now, renderers, printer), renderers, printer);
            for (boolean alive = true; alive; Thread.sleep(POLL_MILLIS)) {
                alive = target.isAlive();
                if (System.nanoTime() - end > 0) {
                    end += LONGEST.toNanos();
                    target.lease("tail", filter, LONGEST, true);
                }
                Findings findings = new Findings();
                follower.poll(findings);
                printer.flush();
                findings.damage().stream().filter(said::add).forEach(streams::say);
            }
        }
        streams.say("process " + pid + " has ended; its last second may be missing here");
        return said.isEmpty() ? 0 : 1;
    }

    /** Prints the past that {@code --since} or {@code --tail} ask for, and returns the query for what comes after. */
    private Query printPast(
            List<Path> folders, long now, Function<ChunkContext, Format.Renderer> renderers, Printer printer)
            throws IOException, InterruptedException {
        try (Inputs inputs = Follower.open(folders)) {
            Query query = selection.query(inputs.chunks());
            if (query.tail() > 0 || query.since() != Long.MIN_VALUE) {
                Findings ignored = new Findings();
                Query past = query.between(query.since(), Math.min(query.until(), now - 1));
                new QueryRunner(past, new RecordingReader(ignored, share -> {}), ignored)
                        .render(inputs.chunks(), renderers, printer);
            }
            return query.between(Math.max(query.since(), now), query.until());
        }
    }
}
