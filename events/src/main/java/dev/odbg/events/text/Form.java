package dev.odbg.events.text;

import java.util.Locale;

/**
 * What kind of statement wrote a message, which decides its prefix.
 *
 * @param flags an info line's flags
 * @param number an info line's device, or a fatal error's code
 */
public record Form(Kind kind, int flags, int number) {
    public static final Form DEBUG = of(Kind.DEBUG);

    /** The kinds of statement. */
    public enum Kind {
        DEBUG,
        INFO,
        REPORT,
        MESSAGE,
        WARNING,
        FAILURE,
        FATAL,
        CALL;

        /** Whether a filter that selects it gives it the debug prefix. */
        public boolean followsFilter() {
            return this == DEBUG || this == INFO || this == REPORT;
        }

        /** Whether it reaches stderr whatever the output setting says. */
        public boolean isNotice() {
            return this != DEBUG && this != INFO && this != CALL;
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
            case CALL -> "";
        };
        return new LinePrefix(text, !asDebug && kind != Kind.DEBUG && kind != Kind.REPORT);
    }
}
