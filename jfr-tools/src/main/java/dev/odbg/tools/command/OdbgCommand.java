package dev.odbg.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.odbg.tools.terminal.ClosedPipe;
import dev.odbg.tools.terminal.Failure;
import dev.odbg.tools.terminal.Streams;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Picks the command, and turns whatever goes wrong into a sentence and an exit status. */
@Command(
        name = "odbg",
        description = "Reads and controls odbg's debug messages in JDK Flight Recorder.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Examples:",
            "  odbg demo                           record a workload, and print it",
            "  odbg print app.jfr --debug init:3   print a recording through a filter",
            "  odbg jfc init:3,mapping:2 -o a.jfc  turn a filter into JFR settings",
            "  odbg boost 4711 mapping:4 --for 5m  raise a running JVM's levels",
            "  odbg help print                     see a command's options and examples",
            "",
            "Exit status: 0 done, 1 missing or damaged data, 2 wrong usage, 70 a bug in odbg."
        })
public final class OdbgCommand implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int USAGE = 2;
    private static final int BUG = 70;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private OdbgCommand() {}

    /** Runs one command line, and returns its exit status. */
    public static int execute(Streams streams, String... arguments) {
        try {
            return PrintCommand.isPlain(arguments) ? printPlainly(streams, arguments) : parseAndRun(streams, arguments);
        } catch (OutOfMemoryError e) {
            streams.say("the heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB is too small for this; give java a larger -Xmx");
            return FAILED;
        }
    }

    /** Starting picocli takes as long as printing a small file. */
    private static int printPlainly(Streams streams, String... arguments) {
        try {
            return new PrintCommand()
                    .withFiles(List.of(arguments).subList(1, arguments.length))
                    .on(streams)
                    .call();
        } catch (Exception e) {
            return failure(streams, e);
        }
    }

    private static int parseAndRun(Streams streams, String... arguments) {
        Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();
        commands.put("print", PrintCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("import", ImportCommand::new);
        commands.put("tail", TailCommand::new);
        commands.put("boost", BoostCommand::new);
        commands.put("dump", DumpCommand::new);
        commands.put("status", StatusCommand::new);
        commands.put("jfc", JfcCommand::new);
        commands.put("demo", DemoCommand::new);
        commands.put("completion", CompletionCommand::new);
        commands.put("help", HelpCommand::new);
        // Describing a command takes picocli milliseconds, so only those that may be needed are described.
        if (arguments.length > 0
                && commands.containsKey(arguments[0])
                && !Set.of("help", "completion").contains(arguments[0])) {
            commands.keySet().retainAll(Set.of(arguments[0]));
        }
        System.setProperty("picocli.converters.excludes", ".*");
        CommandLine line = new CommandLine(new OdbgCommand());
        commands.forEach(
                (name, command) -> line.addSubcommand(name, command.get().on(streams)));
        Converters.registerIn(line);
        line.getCommandSpec()
                .version("odbg "
                        + Objects.toString(
                                OdbgCommand.class.getPackage().getImplementationVersion(), "(not packaged)"));
        // A filter can start with a dash, and a file's name with an @.
        line.setAllowOptionsAsOptionParameters(true).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.setOut(new PrintWriter(streams.out(), true, UTF_8)).setErr(new PrintWriter(streams.err(), true, UTF_8));
        line.setParameterExceptionHandler((error, typed) -> usageError(streams, error));
        line.setExecutionExceptionHandler((error, command, parsed) -> failure(streams, error));
        return line.execute(Stream.of(arguments)
                .map(argument -> isFilter(arguments[0], argument) ? " " + argument : argument)
                .toArray(String[]::new));
    }

    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return USAGE;
    }

    private static int usageError(Streams streams, ParameterException error) {
        streams.say(String.valueOf(error.getMessage()));
        CommandLine.UnmatchedArgumentException.printSuggestions(
                error, error.getCommandLine().getErr());
        streams.err().println("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return USAGE;
    }

    private static int failure(Streams streams, Exception error) {
        if (error instanceof ClosedPipe) {
            return 0;
        }
        if (error instanceof Failure) {
            streams.say(String.valueOf(error.getMessage()));
            return FAILED;
        }
        if (error instanceof InvalidPathException path) {
            streams.say(path.getInput() + ": " + path.getReason());
            return FAILED;
        }
        if (error instanceof IOException io) {
            streams.say(Failure.reason(io));
            return FAILED;
        }
        streams.say("this is a bug in odbg; please report it with the lines below");
        error.printStackTrace(streams.err());
        return BUG;
    }

    /** A parameter such as {@code -omptarget,3} would pass for {@code -o}. A space before it hides the dash. */
    private static boolean isFilter(String command, String argument) {
        return Set.of("jfc", "boost", "tail").contains(command) && argument.matches("-1.*|-[^-][^\\d=].*");
    }
}
