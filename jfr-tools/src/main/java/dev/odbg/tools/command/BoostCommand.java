package dev.odbg.tools.command;

import dev.odbg.events.control.Control;
import dev.odbg.events.control.Status;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Notation;
import dev.odbg.tools.process.KnownNames;
import dev.odbg.tools.process.Target;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Raise the levels of a running JVM for a while.",
        footer = {
            "",
            "Examples:",
            "  odbg boost 4711 mapping:4",
            "  odbg boost 4711 org.example.pool:3 --for 90s",
            "  odbg boost 4711 --hold 2 --for 12h"
        })
final class BoostCommand extends Subcommand {
    private static final Duration LONGEST = Duration.ofDays(7);

    @Mixin
    private ProcessParameter process;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILTER", description = "What to record as well.")
    private @Nullable Filter chosenFilter;

    @Option(
            names = "--hold",
            paramLabel = "FILTER",
            description = "What to hold, and record for the requests that fail or are slow.")
    private @Nullable Filter chosenHold;

    @Option(names = "--for", paramLabel = "TIME", description = "How long; the default is 10m.")
    private Duration duration = Duration.ofMinutes(10);

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (duration.isZero() || duration.compareTo(LONGEST) > 0) {
            throw usageError("--for must be more than 0 and at most 7d");
        }
        if (chosenFilter == null && chosenHold == null) {
            throw usageError("give a FILTER, --hold FILTER, or both");
        }
        Filter filter = checked(chosenFilter);
        Filter hold = checked(chosenHold);
        Target target = process.find();
        long pid = target.pid();
        String name = target.boost(filter, hold, duration);
        OffsetDateTime end = OffsetDateTime.now(ZoneId.systemDefault()).plus(duration);
        Status status = target.statusOnDisk();
        if (chosenHold != null && status.all(Status.Row.HELD).isEmpty()) {
            target.stop(name);
            throw new Failure("process " + pid + " has an older odbg, which cannot hold messages");
        }
        KnownNames names = new KnownNames(status);
        Stream.of(filter, hold)
                .flatMap(each -> names.unmatched(each).stream())
                .distinct()
                .forEach(streams::say);
        Target.pause(status).ifPresent(streams::say);
        String does = (chosenFilter == null ? "" : " records " + filter)
                + (chosenFilter == null || chosenHold == null ? "" : " and")
                + (chosenHold == null ? "" : " holds " + hold);
        streams.print("Process " + pid + does + " until " + end.truncatedTo(ChronoUnit.SECONDS) + ".\n");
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

    private Filter checked(@Nullable Filter filter) {
        if (filter != null && filter.highestLevel() == Filter.NONE) {
            throw usageError("'" + filter + "' selects nothing, and a boost can only add messages");
        }
        return filter == null ? Filter.OFF : filter;
    }
}
