package dev.odbg.tools.llvm;

import dev.odbg.InfoFlags;
import dev.odbg.events.message.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a line has a prefix of the runtime's, such as {@code omptarget device 0 info: }. Anything may come before it:
 * a test runner's margin, a time, or output that had no line end. Every line is searched, so no regular expression is used.
 *
 * @param form for an info line, with all flags
 */
record Prefix(int start, int end, String component, Form form) {
    static final String OMPTARGET = "omptarget";
    static final String PLUGIN = "PluginInterface";
    static final String LIBOFFLOAD = "liboffload";

    private static final String ARROW = " --> ";
    private static final String FATAL = " fatal error ";
    private static final String DEVICE = " device ";
    private static final String BANNER = "OFFLOAD ERROR";
    private static final int LONGEST_NAME = 200;

    /** No other word ends in these, so they count even when joined to the program's output. */
    private static final List<String> UNMISTAKABLE =
            List.of("Libomptarget", "libomptarget", OMPTARGET, PLUGIN, LIBOFFLOAD, "Liboffload");

    private static final List<String> PLUGINS =
            List.of("CUDA", "AMDGPU", "AMDHSA", "LEVEL_ZERO", "LEVEL0", "OMPT", "x86_64", "aarch64", "ppc64", "s390x");

    /** Returns the first prefix. A debug prefix with a name that LLVM does not use counts only at {@code lineStart}. */
    static @Nullable Prefix find(String line, int lineStart) {
        int colon = line.indexOf(": ");
        int arrow = line.indexOf('>') < 0 ? -1 : line.indexOf(ARROW);
        Prefix found = null;
        while (found == null && (colon >= 0 || arrow >= 0)) {
            if (arrow < 0 || (colon >= 0 && colon < arrow)) {
                found = atColon(line, colon);
                colon = found == null ? line.indexOf(": ", colon + 1) : colon;
            } else {
                found = atArrow(line, arrow, lineStart);
                arrow = found == null ? line.indexOf(ARROW, arrow + 1) : arrow;
            }
        }
        return found == null || isInComment(line, found.start) ? null : found;
    }

    /** A failed test quotes the comments in its source that say which lines it expected. */
    static boolean isInComment(String line, int at) {
        return line.lastIndexOf("// ", at) >= 0;
    }

    private static @Nullable Prefix atColon(String line, int colon) {
        int end = colon + 2;
        if (endsWith(line, colon, " info")) {
            int numberEnd = colon - " info".length();
            int number = numberStart(line, numberEnd);
            if (number == numberEnd || !endsWith(line, number, DEVICE)) {
                return null;
            }
            Form form = Form.info(InfoFlags.ALL, Integer.parseInt(line, number, numberEnd, 10));
            Prefix known = known(line, number - DEVICE.length(), end, form);
            return known != null ? known : anyName(line, number - DEVICE.length(), end, form);
        }
        // Any program says "error:", so notices need one of the runtime's names.
        if (endsWith(line, colon, " error")) {
            return known(line, colon - " error".length(), end, Form.of(Form.Kind.FAILURE));
        }
        if (endsWith(line, colon, " message")) {
            return known(line, colon - " message".length(), end, Form.of(Form.Kind.MESSAGE));
        }
        if (endsWith(line, colon, " warning")) {
            return known(line, colon - " warning".length(), end, Form.of(Form.Kind.WARNING));
        }
        if (endsWith(line, colon, BANNER)) {
            return new Prefix(colon - BANNER.length(), end, PLUGIN, Form.of(Form.Kind.FAILURE));
        }
        int code = numberStart(line, colon);
        return code < colon && endsWith(line, code, FATAL)
                ? known(line, code - FATAL.length(), end, Form.fatal(Integer.parseInt(line, code, colon, 10)))
                : null;
    }

    private static @Nullable Prefix atArrow(String line, int arrow, int lineStart) {
        int end = arrow + ARROW.length();
        if (endsWith(line, arrow, " RTL")) {
            Prefix plugin = anyName(line, arrow - " RTL".length(), end, Form.DEBUG);
            if (plugin != null
                    && (endsWith(line, plugin.start, "TARGET ") || endsWith(line, plugin.start, "Target "))) {
                return new Prefix(plugin.start - "TARGET ".length(), end, plugin.component, Form.DEBUG);
            }
        }
        Prefix known = known(line, arrow, end, Form.DEBUG);
        if (known != null) {
            return known;
        }
        Prefix other = anyName(line, arrow, end, Form.DEBUG);
        return other != null && other.start == lineStart ? other : null;
    }

    private static @Nullable Prefix known(String line, int quotedEnd, int end, Form form) {
        int nameEnd = beforeQuote(line, quotedEnd);
        for (String name : UNMISTAKABLE) {
            if (endsWith(line, nameEnd, name)) {
                String current = name.endsWith(OMPTARGET) ? OMPTARGET : name.endsWith("offload") ? LIBOFFLOAD : name;
                return new Prefix(beforeQuote(line, nameEnd - name.length()), end, current, form);
            }
        }
        for (String name : PLUGINS) {
            int start = nameEnd - name.length();
            if (endsWith(line, nameEnd, name) && !continuesSentence(line, start)) {
                return new Prefix(beforeQuote(line, start), end, name, form);
            }
        }
        return null;
    }

    private static @Nullable Prefix anyName(String line, int quotedEnd, int end, Form form) {
        int nameEnd = beforeQuote(line, quotedEnd);
        int start = nameEnd;
        while (start > 0 && nameEnd - start < LONGEST_NAME && isInName(line.charAt(start - 1))) {
            start--;
        }
        while (start < nameEnd && !isLetter(line, start) && line.charAt(start) != '_') {
            start++;
        }
        return start == nameEnd
                ? null
                : new Prefix(beforeQuote(line, start), end, line.substring(start, nameEnd), form);
    }

    /** As in "PROMPT error: " or "Last CUDA error: none". One letter and a space can be the end of a time. */
    private static boolean continuesSentence(String line, int at) {
        return isLetter(line, at - 1) || (endsWith(line, at, " ") && isLetter(line, at - 2) && isLetter(line, at - 3));
    }

    private static int numberStart(String line, int end) {
        int start = end;
        while (start > 0 && end - start < 9 && line.charAt(start - 1) >= '0' && line.charAt(start - 1) <= '9') {
            start--;
        }
        return start < end && endsWith(line, start, "-") ? start - 1 : start;
    }

    private static int beforeQuote(String line, int at) {
        return at > 0 && "\"\u201C\u201D".indexOf(line.charAt(at - 1)) >= 0 ? at - 1 : at;
    }

    private static boolean isLetter(String line, int at) {
        return at >= 0 && Character.isLetter(line.charAt(at));
    }

    private static boolean isInName(char c) {
        return c <= 'z' && (Character.isLetterOrDigit(c) || "_.$-".indexOf(c) >= 0);
    }

    private static boolean endsWith(String line, int end, String word) {
        return line.startsWith(word, end - word.length());
    }
}
