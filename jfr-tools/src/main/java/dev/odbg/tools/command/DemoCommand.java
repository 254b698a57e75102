package dev.odbg.tools.command;

import dev.odbg.InfoFlags;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.Hold;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.tools.demo.Orders;
import dev.odbg.tools.demo.Workload;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Record a small offload workload and a failing request, and print the recording.",
        footer = {"", "Examples:", "  odbg demo", "  ODBG_FILTER=cuda:3 odbg demo -o demo.jfr"})
final class DemoCommand extends Subcommand {
    private static final String FILTER = "init:3,mapping:2,kernel:2,cache:3,deinit";
    private static final String HOLD = "shop:2";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the recording here instead of in a temporary file.")
    private @Nullable Path chosenFile;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> problems = new ArrayList<>();
        Request request = Request.fromEnvironment(problems);
        if (!problems.isEmpty()) {
            problems.forEach(streams::say);
            return CommandLine.ExitCode.USAGE;
        }
        if (Variable.FILTER.read() == null && request.selection().isEmpty()) {
            request = request.with(Selection.of(Filter.parse(FILTER), InfoFlags.ALL, true));
        }
        if (Variable.HOLD.read() == null) {
            request = request.with(Hold.of(Filter.parse(HOLD), request.hold().slow()));
        }
        Path file = chosenFile == null ? Files.createTempFile("odbg-demo-", ".jfr") : chosenFile;
        WholeFile.write(file, record(request));
        String absolute = file.toAbsolutePath().toString();
        int status = OdbgCommand.execute(streams, "print", absolute);
        String command = Streams.forShell(System.getProperty("odbg.command", "odbg"));
        String quoted = Streams.forShell(absolute);
        streams.err().println();
        streams.say("recorded with " + request + " into " + absolute);
        streams.say(Orders.SUMMARY);
        streams.say("try next:");
        streams.err().println("  " + command + " report " + quoted);
        streams.err().println("  " + command + " report " + quoted + " --format html -o demo.html");
        streams.err().println("  " + command + " print " + quoted + " --debug init:1,cache:2 --format long");
        streams.err()
                .println("  " + command + " print " + quoted + " --scope order-" + Orders.FAILING + " --format long");
        streams.err().println("  jfr print --events odbg.Init,odbg.KernelLaunch " + quoted);
        return status;
    }

    private static WholeFile.Content record(Request request) {
        // The recording's settings alone select the messages, and the text comes from the recording.
        System.setProperty("odbg.output", "jfr");
        return file -> {
            try (Recording recording = new Recording(RecordingSettings.of(request))) {
                recording.enable("jdk.GCPhasePause");
                recording.start();
                Workload.run();
                Orders.run();
                recording.stop();
                recording.dump(file);
                return 0;
            } catch (InterruptedException e) {
                throw new InterruptedIOException("the demo was interrupted");
            }
        };
    }
}
