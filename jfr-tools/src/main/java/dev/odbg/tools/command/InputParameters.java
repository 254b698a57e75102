package dev.odbg.tools.command;

import dev.odbg.tools.input.Inputs;
import dev.odbg.tools.terminal.Streams;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The recordings that a command reads. */
final class InputParameters {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A recording (gzip or joined ones too), a JFR repository folder, or - for stdin.")
    private List<String> files;

    InputParameters() {
        this(List.of());
    }

    InputParameters(List<String> files) {
        this.files = new ArrayList<>(files);
    }

    Inputs open(Streams streams, Inputs inputs) {
        if (files.isEmpty() && streams.inDevice() == Streams.Device.TERMINAL) {
            throw new ParameterException(spec.commandLine(), "name a recording, or pipe one in");
        }

        for (String name : files.isEmpty() ? List.of(Inputs.STDIN) : new LinkedHashSet<>(files)) {
            inputs.add(name, streams.in());
        }
        return inputs;
    }
}
