package dev.odbg.mask;

import static dev.odbg.mask.Chars.at;
import static dev.odbg.mask.Chars.has;
import static dev.odbg.mask.Chars.isIn;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the credentials in a text, in one pass. It stops only at a few characters, from which it looks a bounded way back
 * and ahead, or else goes on from the end of what it has read.
 */
final class Secrets {
    static final int[] NO_ARGUMENTS = {};

    private static final int SHORTEST_BASIC = 12;
    private static final int LONGEST_GAP = 8;
    private static final int LONGEST_LINE = 256;

    private static final long SEPARATORS = (1L << '=') | (1L << ':') | (1L << '%') | (1L << '>') | (1L << ' ');
    private static final boolean[] STOPS = new boolean[128];

    static {
        for (char c : "=:%> _-JI".toCharArray()) {
            STOPS[c] = true;
        }
    }

    private final String text;
    private final int[] arguments;
    private final BitSet found = new BitSet(0);
    private final Keys keys;

    private Secrets(String text, int[] arguments) {
        this.text = text;
        this.arguments = arguments;
        this.keys = new Keys(text, found);
    }

    /**
     * Returns the places of the characters to hide, or null if there are none.
     *
     * @param arguments the start and end of each argument in the text, in order; one that starts a value is hidden whole
     */
    static @Nullable BitSet find(String text, int[] arguments) {
        int stop = nextStop(text, 0);
        return stop < 0 ? null : new Secrets(text, arguments).scan(stop);
    }

    /** A text that is too short for a key needs a separator to hold a credential, and most arguments have none. */
    static boolean hasNone(String text) {
        int length = text.length();
        if (length >= Keys.SHORTEST) {
            return find(text, NO_ARGUMENTS) == null;
        }
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c <= '>' && ((SEPARATORS >>> c) & 1) != 0) {
                return find(text, NO_ARGUMENTS) == null;
            }
        }
        return true;
    }

    /** Returns the next place that may belong to a credential, or -1. Ordinary text has none, and costs only this loop. */
    private static int nextStop(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < STOPS.length && STOPS[c] && isWorthALook(text, i, c)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean isWorthALook(String text, int i, char c) {
        char before = at(text, i - 1);
        return switch (c) {
            case '=', ':' -> !Chars.isWord(before) || at(text, i + 1) == '/' || SecretName.endingAt(text, i) != null;
            case '%' -> true;
            case ' ', '>' -> endsScheme(text, i) || SecretName.endingAt(text, i) != null;
            default -> text.length() - i >= Keys.SHORTEST;
        };
    }

    static boolean endsScheme(String text, int end) {
        int last = at(text, end - 1) | 0x20;
        return last == 'r' ? has(text, end - 6, "bearer") : last == 'c' && has(text, end - 5, "basic");
    }

    private @Nullable BitSet scan(int first) {
        int i = first;
        while (i >= 0) {
            int read = switch (text.charAt(i)) {
                case '=' -> keys.isPreview(i) ? keys.preview(i + 2) : afterSeparator(i, i + 1);
                case ':' -> has(text, i, "://") ? keys.userInfo(i + 3) : afterSeparator(i, i + 1);
                case '%' -> encoded(i);
                case ' ' -> endsScheme(text, i) ? afterScheme(i, i + 1) : afterOption(i);
                case '>' -> element(i);
                case 'J' -> text.startsWith("eyJ", i - 2) ? keys.jwt(i - 2) : i;
                case 'I' -> keys.cloudKey(i);
                default -> text.startsWith("-----BEGIN ", i) ? keys.pem(i) : keys.prefixedKey(i + 1);
            };
            i = nextStop(text, Math.max(i + 1, read));
        }
        return found.isEmpty() ? null : found;
    }

    private int encoded(int i) {
        if (has(text, i, "%3A%2F%2F")) {
            return keys.userInfo(i + 9);
        }
        if (has(text, i, "%3D") || has(text, i, "%3A")) {
            return afterSeparator(i, i + 3);
        }
        return has(text, i, "%20") && endsScheme(text, i) ? afterScheme(i, i + 3) : i;
    }

    /** {@code password=x} and {@code "password": "x"} */
    private int afterSeparator(int separator, int after) {
        int end = separator;
        while (separator - end < LONGEST_GAP) {
            if (isIn(at(text, end - 1), " \"'\\]")) {
                end--;
            } else if (has(text, end - 3, "%22") || has(text, end - 3, "%5D")) {
                end -= 3;
            } else {
                break;
            }
        }
        SecretName name = SecretName.endingAt(text, end);
        if (name == null || has(text, separator, "::")) {
            return separator;
        }
        int start = isIn(at(text, after), "=>") && at(text, after + 1) == ' ' ? after + 1 : after;
        while (isIn(at(text, start), " \t") && argumentEnd(start) == start) {
            start++;
        }
        return value(name, start, has(text, separator, ": ") && end == separator);
    }

    private int value(SecretName name, int from, boolean prose) {
        int start = from;
        int end = argumentEnd(start);
        boolean escaped = has(text, start, "\\\"");
        char opener = at(text, escaped ? start + 1 : start);
        if (isIn(opener, "\"'[") && end == start) {
            start += escaped ? 2 : 1;
            end = Values.closing(text, argumentEnd(start), opener, escaped);
        } else if (end == start || name == SecretName.AUTHORIZATION || Chars.isWord(at(text, end))) {
            end = Math.max(end, Values.end(name, text, start));
        }
        return Values.isHarmless(name, text, start, end, prose) ? start : keys.hide(start, end);
    }

    /** {@code --password x} */
    private int afterOption(int space) {
        SecretName name = SecretName.endingAt(text, space);
        boolean option = at(text, wordStart(space)) == '-' && at(text, space + 1) != '-';
        return name != null && option && !isIn(at(text, space + 1), "=:") ? value(name, space + 1, false) : space;
    }

    /** {@code <password>x</password>} */
    private int element(int close) {
        SecretName name = SecretName.endingAt(text, close);
        if (name == null || !isIn(at(text, wordStart(close) - 1), "<:") || at(text, close + 1) <= ' ') {
            return close;
        }
        int end = close + 1;
        while (end < text.length() && text.charAt(end) != '\n' && !text.startsWith("</", end)) {
            end++;
        }
        return text.startsWith("</", end) || end - close > LONGEST_LINE ? keys.hide(close + 1, end) : close;
    }

    private int afterScheme(int schemeEnd, int start) {
        boolean basic = (text.charAt(schemeEnd - 1) | 0x20) == 'c';
        int end = Chars.wordEnd(text, start, basic ? "+/=" : "+/=.~%", text.length());
        int wordEnd = at(text, end - 1) == '.' ? end - 1 : end;
        boolean credential = basic
                ? end - start >= SHORTEST_BASIC && (end - start) % 4 == 0 && keys.isMixed(start + 1, end)
                : wordEnd > start && !has(text, start, "realm=") && !has(text, start, "error=");
        boolean prose = Values.isOrdinaryWord(text, start, wordEnd) && argumentEnd(start) == start;
        return credential && !prose ? keys.hide(start, end) : start;
    }

    private int wordStart(int end) {
        int start = end;
        while (end - start < Values.LONGEST_NAME && (Chars.isWord(at(text, start - 1)) || at(text, start - 1) == '.')) {
            start--;
        }
        return start;
    }

    /** Returns the end of the argument that starts here, or else this place. */
    private int argumentEnd(int start) {
        int index = Arrays.binarySearch(arguments, start);
        while (index >= 0 && index + 1 < arguments.length && arguments[index + 1] == start) {
            index++;
        }
        return index >= 0 && index % 2 == 0 ? arguments[index + 1] : start;
    }
}
