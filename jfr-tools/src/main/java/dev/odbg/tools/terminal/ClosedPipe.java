package dev.odbg.tools.terminal;

/** Ends a command quietly: the reader of stdout has closed the pipe, as {@code head} does. */
public final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1;
}
