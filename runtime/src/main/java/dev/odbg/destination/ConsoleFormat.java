package dev.odbg.destination;

/** How a component's messages show on stderr. */
public enum ConsoleFormat {
    /** As classic lines. */
    CLASSIC,

    /** After the time, thread and level, as people expect of a logging library. */
    LONG,

    /** Not at all, because a logging library has the console. */
    NONE
}
