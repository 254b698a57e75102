package dev.odbg.tools.analysis.request;

import dev.odbg.tools.decode.ProcessId;

/** A thread, by its id, in one process. */
record Worker(ProcessId process, long thread) {}
