package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.ProcessId;

/** An event, and where it happened. */
public record InProcess<T>(ProcessId process, T event) {}
