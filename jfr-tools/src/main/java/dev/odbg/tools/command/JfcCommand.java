package dev.odbg.tools.command;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Hold;
import dev.odbg.events.settings.Request;
import dev.odbg.tools.settings.JfcFile;
import dev.odbg.tools.terminal.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Translate a filter into a JFR settings file.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  odbg jfc init:3,mapping:2 -o debug.jfc",
            "  odbg jfc --hold 2 --slow 500ms -o failures.jfc",
            "  java -XX:StartFlightRecording:settings=debug.jfc,filename=app.jfr ...",
            "  jcmd PID JFR.start settings=default settings=$PWD/debug.jfc",
            "  jfr configure --input debug.jfc --output more.jfc odbg-kernel=2"
        })
final class JfcCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILTER",
            description =
                    "Without it, the environment's filter, info mask, tracing, ODBG_RENDERED, ODBG_HOLD and ODBG_SLOW.")
    private @Nullable Filter filter;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file instead of stdout.")
    private @Nullable Path file;

    @Option(
            names = "--info",
            paramLabel = "MASK",
            converter = Converters.ToMask.class,
            description = "Also record these info lines: a number, or all.")
    private @Nullable Integer info;

    @Option(
            names = "--hold",
            paramLabel = "FILTER",
            description = "Hold these messages, and record them for the requests that fail or are slow.")
    private @Nullable Filter hold;

    @Option(
            names = "--slow",
            paramLabel = "TIME",
            converter = Converters.ToSlow.class,
            description = "A scope that is open this long is slow: 1s by default, or off.")
    private @Nullable Duration slow;

    @Option(names = "--trace", description = "Also trace API calls.")
    private boolean trace;

    @Option(names = "--rendered", description = "Store full text instead of templates and arguments.")
    private boolean rendered;

    @Override
    public Integer call() {
        Request base = filter == null ? environment() : new Request(Selection.of(filter, 0, false), false);
        Selection selection = info == null ? base.selection() : base.selection().withInfoMask(info);
        Hold held = new Hold(
                hold == null ? base.hold().selection() : Selection.of(hold, 0, false),
                slow == null ? base.hold().slow() : slow);
        Request request = new Request(selection, base.rendered())
                .with(held)
                .union(new Request(new Selection(List.of(), 0, trace), rendered));
        String text = JfcFile.of(request);
        if (file == null || file.toString().equals("-")) {
            streams.print(text);
        } else {
            try {
                Files.writeString(file, text);
            } catch (IOException e) {
                throw new Failure("cannot write " + file, e);
            }
        }
        if (filter == null && request.wanted().isEmpty()) {
            streams.say("these settings select nothing: give a filter, as in 'odbg jfc init:3', or set ODBG_FILTER");
        }
        return 0;
    }

    private Request environment() {
        List<String> problems = new ArrayList<>();
        Request request = Request.fromEnvironment(problems);
        if (!problems.isEmpty()) {
            throw usageError(String.join("; ", problems));
        }
        return request;
    }
}
