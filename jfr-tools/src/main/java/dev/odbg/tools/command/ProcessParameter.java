package dev.odbg.tools.command;

import dev.odbg.tools.process.Target;
import picocli.CommandLine.Parameters;

/** The running JVM that a command is for. */
final class ProcessParameter {
    @Parameters(index = "0", paramLabel = "PID", description = "The JVM's process id.")
    private int pid;

    Target find() {
        return Target.find(pid);
    }
}
