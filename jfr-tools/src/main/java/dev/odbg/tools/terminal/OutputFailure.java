package dev.odbg.tools.terminal;

import java.io.IOException;

/** A write to stdout failed. */
public final class OutputFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean closedPipe;

    OutputFailure(IOException cause, boolean closedPipe) {
        super("cannot write the output: " + cause.getMessage(), cause);
        this.closedPipe = closedPipe;
    }

    /** Whether the reader closed the pipe, as {@code head} does. */
    public boolean isClosedPipe() {
        return closedPipe;
    }
}
