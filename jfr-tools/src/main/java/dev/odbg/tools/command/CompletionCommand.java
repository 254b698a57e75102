package dev.odbg.tools.command;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        description = "Print a completion script for bash and zsh.",
        footer = {"", "Example, for ~/.bashrc or ~/.zshrc:", "  source <(odbg completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        streams.print(AutoComplete.bash("odbg", spec.root().commandLine()));
        return 0;
    }
}
