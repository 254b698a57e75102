package dev.odbg.tools.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        description = "Show a command's options and examples.",
        footer = {"", "Example:", "  odbg help print"})
final class HelpCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "The command to explain.")
    private @Nullable String name;

    @Override
    public Integer call() {
        CommandLine root = spec.root().commandLine();
        CommandLine command = name == null ? root : root.getSubcommands().get(name);
        if (command == null) {
            throw new ParameterException(root, "there is no command '" + name + "'");
        }
        command.usage(root.getOut());
        return 0;
    }
}
