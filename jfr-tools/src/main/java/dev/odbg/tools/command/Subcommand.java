package dev.odbg.tools.command;

import dev.odbg.tools.terminal.Streams;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command is given before it is called. It returns its exit status. */
abstract class Subcommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init")
    Streams streams;

    @Spec
    CommandSpec spec;

    final Subcommand on(Streams streams) {
        this.streams = streams;
        return this;
    }

    final ParameterException usageError(String sentence) {
        return new ParameterException(spec.commandLine(), sentence);
    }
}
