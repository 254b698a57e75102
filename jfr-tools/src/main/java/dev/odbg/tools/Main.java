package dev.odbg.tools;

import dev.odbg.tools.command.OdbgCommand;
import dev.odbg.tools.decode.ParserWarmUp;
import dev.odbg.tools.terminal.Streams;
import java.util.List;

/** The entry point of {@code odbg.jar}. */
public final class Main {
    private static final List<String> READERS = List.of("print", "report");

    private Main() {}

    public static void main(String[] arguments) {
        if (arguments.length > 0 && READERS.contains(arguments[0])) {
            ParserWarmUp.begin();
        }
        System.exit(OdbgCommand.execute(Streams.standard(), arguments));
    }
}
