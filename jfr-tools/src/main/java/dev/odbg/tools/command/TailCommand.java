package dev.odbg.tools.command;

import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Timestamps;
import dev.odbg.tools.decode.ChunkContext;
import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.export.Follower;
import dev.odbg.tools.export.OutputFiles;
import dev.odbg.tools.export.Printer;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.format.Format;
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
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Follow the messages of a running JVM, or of an ODBG_OUTPUT path across restarts.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  odbg tail 4711",
            "  odbg tail 4711 mapping:4 --grep table --format long",
            "  odbg tail /var/log/app/app.jfr --tail 20 --format json"
        })
final class TailCommand extends Subcommand {
    private static final Duration LONGEST = Duration.ofDays(1);
    private static final long POLL_MILLIS = 200;

    private interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    @Parameters(index = "0", paramLabel = "PID|PATH", description = "A process id, or an ODBG_OUTPUT path.")
    private String source = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILTER",
            description = "What to record as well, until this command ends; only with a process id.")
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
        long now = Timestamps.epochNanos(Instant.now());
        return source.strip().matches("\\d{1,10}")
                ? followProcess(Target.find(Long.parseLong(source.strip())), now)
                : followPath(now);
    }

    private int followProcess(Target target, long now) throws IOException, InterruptedException {
        long[] end = {System.nanoTime() + LONGEST.toNanos()};
        target.lease("tail", filter, LONGEST, true);
        Status status = target.statusOnDisk();
        new KnownNames(status).unmatched(filter).forEach(streams::say);
        Target.pause(status).ifPresent(streams::say);
        List<Path> folders = target.chunkFolders(status);
        int result = follow(() -> folders, now, () -> {
            if (System.nanoTime() - end[0] > 0) {
                end[0] += LONGEST.toNanos();
                target.lease("tail", filter, LONGEST, true);
            }
            return target.isAlive();
        });
        streams.say("process " + target.pid() + " has ended; its last second may be missing here");
        return result;
    }

    private int followPath(long now) throws IOException, InterruptedException {
        if (!source.toLowerCase(Locale.ROOT).endsWith(".jfr")) {
            throw usageError("'" + source + "' is neither a process id nor a path ending in .jfr");
        }
        if (!filter.entries().isEmpty()) {
            throw usageError("a FILTER needs a process id; to select from what is recorded, give --debug FILTER");
        }
        OutputFiles files = new OutputFiles(Path.of(source));
        if (files.now().isEmpty()) {
            streams.say(source + ": no run has recorded here yet; waiting for one");
        }
        return follow(files, now, () -> true);
    }

    /** Polls once more after {@code goesOn} has said no. */
    private int follow(Follower.Places places, long now, Condition goesOn) throws IOException, InterruptedException {
        Function<ChunkContext, Format.Renderer> renderers = output.format.renderers(output.style(streams), List.of());
        Set<String> said = new HashSet<>();
        try (Printer printer = new Printer(streams, output.format)) {
            Follower follower =
                    new Follower(places, printPast(places.now(), now, renderers, printer), renderers, printer);
            for (boolean alive = true; alive; Thread.sleep(POLL_MILLIS)) {
                alive = goesOn.holds();
                Findings findings = new Findings();
                follower.poll(findings);
                printer.flush();
                findings.damage().stream().filter(said::add).forEach(streams::say);
            }
        }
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
