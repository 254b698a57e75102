package dev.odbg.tools.command;

import dev.odbg.events.control.Control;
import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Notation;
import dev.odbg.tools.process.KnownNames;
import dev.odbg.tools.process.Target;
import java.io.IOException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Raise the levels of a running JVM for a while.",
        footer = {"", "Examples:", "  odbg boost 4711 mapping:4", "  odbg boost 4711 org.example.pool:3 --for 90s"})
final class BoostCommand extends Subcommand {
    private static final Duration LONGEST = Duration.ofDays(7);

    @Mixin
    private ProcessParameter process;

    @Parameters(index = "1", paramLabel = "FILTER", description = "What to record as well.")
    private Filter filter = Filter.OFF;

    @Option(names = "--for", paramLabel = "TIME", description = "How long; the default is 10m.")
    private Duration duration = Duration.ofMinutes(10);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (duration.isZero() || duration.compareTo(LONGEST) > 0) {
            throw usageError("--for must be more than 0 and at most 7d");
        }
        if (filter.highestLevel() == Filter.NONE) {
            throw usageError("'" + filter + "' selects nothing, and a boost can only add messages");
        }
        Target target = process.find();
        long pid = target.pid();
        String name = target.lease("boost", filter, duration, false);
        OffsetDateTime end = OffsetDateTime.now(ZoneId.systemDefault()).plus(duration);
        Status status = target.statusOnDisk();
        new KnownNames(status).unmatched(filter).forEach(streams::say);
        Target.pause(status).ifPresent(streams::say);
        streams.print(
                "Process " + pid + " records " + filter + " until " + end.truncatedTo(ChronoUnit.SECONDS) + ".\n");
        for (List<String> row : Target.recordingsOnDisk(status)) {
            boolean temporary = row.get(0).equals(Control.TEMPORARY_RECORDING);
            String which = temporary ? "a temporary recording" : "the recording '" + row.get(0) + "'";
            streams.print(Notation.printable("The messages go to " + which + " (" + row.get(2) + ").") + "\n");
            if (temporary) {
                streams.print("It ends with the boost. Before then, save them with 'odbg dump " + pid
                        + "' or watch them with 'odbg tail " + pid + "'.\n");
            }
        }
        streams.print("To end it sooner: jcmd " + pid + " JFR.stop name=" + name + "\n");
        return 0;
    }
}
