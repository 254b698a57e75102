package dev.odbg.tools.command;

import dev.odbg.tools.format.Format;
import dev.odbg.tools.format.Style;
import dev.odbg.tools.terminal.Streams;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Option;

/** The options that say how messages are written. */
final class FormatOptions {
    enum When {
        AUTO,
        ALWAYS,
        NEVER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "One of ${COMPLETION-CANDIDATES}; the default is classic.")
    Format format = Format.CLASSIC;

    @Option(
            names = {"--color", "--colour"},
            paramLabel = "WHEN",
            description = "auto (on a terminal, unless NO_COLOR is set), always or never.")
    private When colour = When.AUTO;

    Style style(Streams streams) {
        boolean terminal = streams.outDevice() == Streams.Device.TERMINAL;
        boolean unwanted =
                !Objects.toString(System.getenv("NO_COLOR"), "").isEmpty() || "dumb".equals(System.getenv("TERM"));
        return new Style(terminal, colour == When.ALWAYS || (colour == When.AUTO && terminal && !unwanted));
    }
}
