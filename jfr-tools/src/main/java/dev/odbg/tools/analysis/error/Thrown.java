package dev.odbg.tools.analysis.error;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.tools.decode.Code;
import dev.odbg.tools.decode.Message;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a stack trace says in short.
 *
 * @param exception the class and the first line of the message
 * @param rootCause the same of the innermost cause, which may be the exception itself
 * @param site the root cause's first frame in the program's own code, or else its first outside the JDK, or ""
 */
public record Thrown(String exception, String rootCause, String site) {
    private static final String FRAME = "\n\tat ";
    private static final String CAUSE = "\nCaused by: ";
    private static final int LONGEST = 1_000;

    private static final Pattern HEADER = Pattern.compile("(?md)^[\\w$]++\\.[\\w$.]++(?:: |\r?$)");

    /** Returns the exception that a message ends with, or null. */
    public static @Nullable Thrown in(Message message) {
        if (!(message.body() instanceof Content content)) {
            return null;
        }
        if (content.thrown()) {
            return of(content.arguments().get(content.arguments().size() - 1));
        }
        // A message that was recorded as full text has only the shape of a stack trace to show for it.
        String text = content.message();
        int frames = text.indexOf(FRAME);
        Matcher header = frames < 0 ? null : HEADER.matcher(text).region(0, frames);
        int start = -1;
        while (header != null && header.find()) {
            start = start > 0 ? start : header.start();
        }
        return start < 0 ? null : of(text.substring(start));
    }

    private static Thrown of(String trace) {
        int cause = trace.lastIndexOf(CAUSE);
        if (cause >= 0 && trace.startsWith("[CIRCULAR", cause + CAUSE.length())) {
            cause = trace.lastIndexOf(CAUSE, cause - 1);
        }
        int root = cause < 0 ? 0 : cause + CAUSE.length();
        return new Thrown(lineAt(trace, 0), lineAt(trace, root), site(trace, root));
    }

    private static String site(String trace, int from) {
        String inLibrary = "";
        for (int at = trace.indexOf(FRAME, from); at >= 0; at = trace.indexOf(FRAME, at + 1)) {
            String line = lineAt(trace, at + FRAME.length());
            // A class loader and a module can stand before the class.
            String frame = line.substring(line.lastIndexOf('/', line.indexOf('(')) + 1);
            if (Code.isOfProgram(frame)) {
                return frame;
            }
            inLibrary = inLibrary.isEmpty() && !Code.isOfJdk(frame) ? frame : inLibrary;
        }
        return inLibrary;
    }

    private static String lineAt(String text, int start) {
        int end = text.indexOf('\n', start);
        return BoundedText.abridged(
                text.substring(start, end < 0 ? text.length() : end).strip(), LONGEST);
    }

    public boolean hasCause() {
        return !rootCause.equals(exception);
    }

    static String classOf(String line) {
        int colon = line.indexOf(':');
        return colon < 0 ? line : line.substring(0, colon);
    }
}
