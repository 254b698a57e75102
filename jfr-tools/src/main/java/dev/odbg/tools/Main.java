package dev.odbg.tools;

import dev.odbg.tools.command.OdbgCommand;
import dev.odbg.tools.terminal.Streams;

/** The entry point of {@code odbg.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(OdbgCommand.execute(Streams.standard(), arguments));
    }
}
