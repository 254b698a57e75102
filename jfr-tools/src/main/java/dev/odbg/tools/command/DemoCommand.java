package dev.odbg.tools.command;

import dev.odbg.InfoFlags;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.settings.RecordingSettings;
import dev.odbg.events.settings.Request;
import dev.odbg.events.settings.Variable;
import dev.odbg.events.text.Notation;
import dev.odbg.tools.demo.Workload;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Record a small offload workload, and print the recording.",
        footer = {"", "Examples:", "  odbg demo", "  ODBG_FILTER=cuda:3 odbg demo -o demo.jfr"})
final class DemoCommand implements Callable<Integer> {
    private static final String FILTER = "init:3,mapping:2,kernel:2,cache:3,deinit";

    private final Streams streams;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            converter = Converters.ToPath.class,
            description = "Save the recording here instead of in a temporary file.")
    private @Nullable Path chosenFile;

    DemoCommand(Streams streams) {
        this.streams = streams;
    }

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
        Path file = (chosenFile == null ? Files.createTempFile("odbg-demo-", ".jfr") : chosenFile).toAbsolutePath();
        record(request, file);
        int status = OdbgCommand.execute(streams, "print", file.toString());
        String quoted = file.toString().matches("[\\w./+-]+")
                ? file.toString()
                : "'" + file.toString().replace("'", "'\\''") + "'";
        streams.err().println();
        streams.say("recorded with " + request + " into " + file);
        streams.say("try next:");
        streams.err()
                .println("  " + System.getProperty("odbg.command", "odbg") + " print " + Notation.printable(quoted)
                        + " --debug init:1,cache:2 --format long");
        streams.err().println("  jfr print --events odbg.Init,odbg.KernelLaunch " + Notation.printable(quoted));
        return status;
    }

    private static void record(Request request, Path file) throws InterruptedException {
        // The recording's settings alone select the messages, and the text comes from the recording.
        System.setProperty("odbg.output", "jfr");
        try (Recording recording = new Recording(RecordingSettings.of(request))) {
            recording.enable("jdk.GCPhasePause");
            recording.setDestination(file);
            recording.start();
            Workload.run();
            recording.stop();
        } catch (IOException e) {
            throw new Failure("cannot write " + file, e);
        }
    }
}
