package dev.odbg.events.message;

/** How odbg writes addresses, durations and text that must not act on a terminal. */
public final class Notation {
    private static final String HEX_DIGITS = "0123456789abcdef";

    private Notation() {}

    /** Returns {@code 0x} and 16 hex digits. */
    public static String pointer(long address) {
        String digits = Long.toHexString(address);
        return "0x0000000000000000".substring(0, 18 - digits.length()) + digits;
    }

    /** Returns a duration in the largest unit that leaves a whole part, such as {@code 1.250 ms}. */
    public static String duration(long nanos) {
        if (nanos < 1_000) {
            return nanos + " ns";
        }
        if (nanos < 1_000_000) {
            return thousandths(nanos) + " us";
        }
        return nanos < 1_000_000_000 ? thousandths(nanos / 1_000) + " ms" : thousandths(nanos / 1_000_000) + " s";
    }

    /** Returns a span's text with its duration at the end of the last line. */
    public static String withDuration(String text, long nanos) {
        String line = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        return line + (line.isEmpty() ? "(" : " (") + duration(nanos) + ")";
    }

    /** Returns the text on one line, with every control character but the tab as an escape. */
    public static String printable(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                out.append("\\n");
            } else if (c == '\r') {
                out.append("\\r");
            } else if (c != '\t' && Character.isISOControl(c)) {
                out.append("\\x").append(HEX_DIGITS.charAt(c >> 4)).append(HEX_DIGITS.charAt(c & 15));
            } else if (isDirectionControl(c)) {
                out.append("\\u").append(Integer.toHexString(c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static boolean isDirectionControl(char c) {
        return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    private static String thousandths(long value) {
        return value / 1_000 + "." + Long.toString(1_000 + value % 1_000).substring(1);
    }
}
