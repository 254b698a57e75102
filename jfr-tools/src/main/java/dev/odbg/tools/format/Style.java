package dev.odbg.tools.format;

import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.Notation;
import dev.odbg.events.message.StandardType;
import dev.odbg.tools.decode.Message;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * Whether the output has colours and escapes.
 *
 * @param escapes whether control characters show as escapes, as they must on a terminal
 */
public record Style(boolean escapes, boolean colour) {
    private static final String RESET = "\033[0m";

    /** Returns the text with its line ends, and its other control characters escaped if they must be. */
    public String text(String text) {
        return escapes
                ? Arrays.stream(text.split("\n", -1)).map(Notation::printable).collect(Collectors.joining("\n"))
                : text;
    }

    LinePrefix prefix(LinePrefix prefix, Message message) {
        if (!escapes && !colour) {
            return prefix;
        }
        String code = switch (message.form().kind()) {
            case REPORT, FAILURE, FATAL -> "1;31";
            case WARNING -> "33";
            case INFO, MESSAGE -> "32";
            default -> message.type().equals(StandardType.ERROR.typeName()) ? "31" : "36";
        };
        return new LinePrefix(paint(code, text(prefix.text())), prefix.showsEmpty());
    }

    String dim(String text) {
        return paint("2", text);
    }

    private String paint(String code, String text) {
        return colour && !text.isEmpty() ? "\033[" + code + "m" + text + RESET : text;
    }
}
