package dev.odbg.tools.command;

import dev.odbg.tools.decode.RecordingReader;
import dev.odbg.tools.export.QueryRunner;
import dev.odbg.tools.input.Chunk;
import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.terminal.Findings;
import dev.odbg.tools.terminal.Progress;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The recordings that a command reads. */
final class InputParameters {
    interface Work {
        void run(List<Chunk> chunks, QueryRunner runner) throws IOException, InterruptedException;
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A recording (gzip or joined ones too), a JFR repository folder, or - for stdin.")
    List<String> names = new ArrayList<>();

    /** Opens the inputs, does the work, says what was found wrong with them, and returns the exit status. */
    int read(Streams streams, QueryOptions selection, Inputs.@Nullable Converter converter, Work work)
            throws IOException, InterruptedException {
        // Usage errors come before any input is read.
        selection.query(List.of());
        if (names.isEmpty() && streams.inDevice() == Streams.Device.TERMINAL) {
            throw new ParameterException(spec.commandLine(), "name a recording, or pipe one in");
        }
        Findings findings = new Findings();
        try (Inputs inputs = new Inputs(findings, converter);
                Progress progress = new Progress(streams)) {
            for (String name : names.isEmpty() ? List.of(Inputs.STDIN) : new LinkedHashSet<>(names)) {
                inputs.add(name, streams.in());
            }
            List<Chunk> chunks = inputs.chunks();
            work.run(
                    chunks,
                    new QueryRunner(selection.query(chunks), new RecordingReader(findings, progress), findings));
        }
        return findings.tell(streams);
    }
}
