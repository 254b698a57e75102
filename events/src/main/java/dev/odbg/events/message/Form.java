package dev.odbg.events.message;

import java.util.Locale;

/**
 * What kind of statement wrote a message, which decides its prefix.
 *
 * @param flags an info line's flags, or a notice's mark that it is {@link #fromLogger}
 * @param number an info line's device, or a fatal error's code
 */
public record Form(Kind kind, int flags, int number) {
    public static final Form DEBUG = of(Kind.DEBUG);

    private static final int FROM_LOGGER = 1;

    /** The kinds of statement. */
    public enum Kind {
        DEBUG,
        INFO,
        REPORT,
        MESSAGE,
        WARNING,
        FAILURE,
        FATAL,
        CALL,

        /** An imported line that is not the runtime's. It has no prefix. */
        TEXT;

        /** Whether a filter that selects it gives it the debug prefix. */
        public boolean followsFilter() {
            return this == DEBUG || this == INFO || this == REPORT;
        }

        /** Whether it reaches stderr whatever the output setting says. */
        public boolean isNotice() {
            return this != DEBUG && this != INFO && this != CALL && this != TEXT;
        }

        /** Whether it releases held messages. */
        public boolean isError() {
            return this == REPORT || this == FAILURE || this == FATAL;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Form of(Kind kind) {
        return new Form(kind, 0, 0);
    }

    public static Form info(int flags, int device) {
        return new Form(Kind.INFO, flags, device);
    }

    /** A notice from a logging library, which a filter's {@code -name} entry can remove. */
    public static Form fromLogger(Kind kind) {
        return new Form(kind, FROM_LOGGER, 0);
    }

    public boolean isFromLogger() {
        return kind != Kind.INFO && flags == FROM_LOGGER;
    }

    public static Form fatal(int code) {
        return new Form(Kind.FATAL, 0, code);
    }

    /** Returns what goes before each line of a message in this form. */
    public LinePrefix prefix(String component, String debugPrefix, boolean asDebug) {
        String text = switch (asDebug ? Kind.DEBUG : kind) {
            case DEBUG -> debugPrefix + " --> ";
            case INFO -> component + " device " + number + " info: ";
            case REPORT, FAILURE -> component + " error: ";
            case MESSAGE -> component + " message: ";
            case WARNING -> component + " warning: ";
            case FATAL -> component + " fatal error " + number + ": ";
            case CALL, TEXT -> "";
        };
        return new LinePrefix(text, !asDebug && kind != Kind.DEBUG && kind != Kind.REPORT);
    }
}
