package dev.odbg.tools.command;

import dev.odbg.InfoFlags;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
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
        description = "Record a small offload workload, and print the recording.",
        footer = {"", "Examples:", "  odbg demo", "  ODBG_FILTER=cuda:3 odbg demo -o demo.jfr"})
final class DemoCommand extends Subcommand {
    private static final String FILTER = "init:3,mapping:2,kernel:2,cache:3,deinit";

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
            request = new Request(Selection.of(Filter.parse(FILTER), InfoFlags.ALL, true), request.rendered());
        }
        Path file = chosenFile == null ? Files.createTempFile("odbg-demo-", ".jfr") : chosenFile;
        WholeFile.write(file, record(request));
        String absolute = file.toAbsolutePath().toString();
        int status = OdbgCommand.execute(streams, "print", absolute);
        String quoted = Streams.forShell(absolute);
        streams.err().println();
        streams.say("recorded with " + request + " into " + absolute);
        streams.say("try next:");
        streams.err()
                .println("  " + Streams.forShell(System.getProperty("odbg.command", "odbg")) + " print " + quoted
                        + " --debug init:1,cache:2 --format long");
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
                recording.stop();
                recording.dump(file);
                return 0;
            } catch (InterruptedException e) {
                throw new InterruptedIOException("the demo was interrupted");
            }
        };
    }
}
