package dev.odbg.events.message;

/**
 * Turns a message into classic lines.
 *
 * @param showsEmpty whether an empty message still prints the prefix
 */
public record LinePrefix(String text, boolean showsEmpty) {
    public boolean prints(String message) {
        return showsEmpty || !message.isEmpty();
    }

    public String lines(String message) {
        if (!message.isEmpty() && message.indexOf('\n') < 0) {
            // The JIT makes this one allocation.
            return text + message + "\n";
        }
        StringBuilder lines = new StringBuilder(text.length() + message.length() + 1);
        appendLines(lines, message);
        return lines.toString();
    }

    /** Appends each line with the prefix before it and {@code \n} after it. */
    private void appendLines(StringBuilder out, String message) {
        if (!prints(message)) {
            return;
        }
        int start = 0;
        do {
            int newline = message.indexOf('\n', start);
            int end = newline < 0 ? message.length() : newline;
            // A whole string is appended in bulk, a range one character at a time.
            out.append(text).append(message.substring(start, end)).append('\n');
            start = end + 1;
        } while (start < message.length());
    }
}
