package dev.odbg.mask;

import static dev.odbg.mask.Chars.at;
import static dev.odbg.mask.Chars.has;
import static dev.odbg.mask.Chars.isIn;

/** Where the value after a secret's name ends, and whether it can be a credential at all. */
final class Values {
    static final int LONGEST_NAME = 64;

    private static final int LONGEST_CONSTANT = 24;
    private static final int LONGEST_COUNT = 5;
    private static final int LONGEST_WORD = 14;

    private Values() {}

    /** Returns the place of the quote or bracket that closes a value, or else the end of the line. */
    static int closing(String text, int start, char opener, boolean escaped) {
        char closer = opener == '[' ? ']' : opener;
        int depth = 0;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (escaped ? c == '\\' && at(text, i + 1) == closer : c == closer && depth-- == 0)) {
                return i;
            }
            if (c == '\\') {
                i++;
            } else if (c == opener) {
                depth++;
            }
        }
        return text.length();
    }

    /** Returns the end of a value without quotes. */
    static int end(SecretName name, String text, int start) {
        int end = switch (name) {
            case AUTHORIZATION -> authorizationEnd(text, start);
            case COOKIE -> listEnd(text, start);
            default -> wordEnd(text, start, true);
        };
        while (end > start + 1 && isIn(text.charAt(end - 1), ",;)]}'")) {
            end--;
        }
        return end;
    }

    /** {@code prose} is for a value after a colon and a space, where a sentence may simply go on. */
    static boolean isHarmless(SecretName name, String text, int start, int end, boolean prose) {
        int length = end - start;
        if (length > LONGEST_CONSTANT) {
            return false;
        }
        String value = text.substring(start, end);
        if ((length <= 2 && !Chars.hasLetterOrDigit(text, start, end))
                || value.equals("null")
                || value.equals("true")
                || value.equals("false")
                || value.equals("{} {}")
                || isAll(value, '*', '*')) {
            return true;
        }
        if (name == SecretName.COOKIE) {
            return prose && isOrdinaryWord(text, start, end);
        }
        return name == SecretName.TOKEN
                && (isAll(value.replace("_", ""), 'A', 'Z')
                        || (length <= LONGEST_COUNT && isAll(value, '0', '9'))
                        || (prose && isOrdinaryWord(text, start, end)));
    }

    /** Whether it is short and has only letters, of which at most the first is a capital. */
    static boolean isOrdinaryWord(String text, int start, int end) {
        return end > start
                && end - start <= LONGEST_WORD
                && Chars.isLetter(text.charAt(start))
                && isAll(text.substring(start + 1, end), 'a', 'z');
    }

    private static boolean isAll(String value, char lowest, char highest) {
        for (int i = 0; i < value.length(); i++) {
            if (value.charAt(i) < lowest || value.charAt(i) > highest) {
                return false;
            }
        }
        return true;
    }

    /** A scheme, if there is one, and then a token or a list of parameters. */
    private static int authorizationEnd(String text, int start) {
        int scheme = Chars.wordEnd(text, start, "", start + LONGEST_CONSTANT);
        return listEnd(text, at(text, scheme) == ' ' && at(text, scheme + 1) > ' ' ? scheme + 1 : start);
    }

    /** Pairs such as {@code a=b; c="d e"}. */
    private static int listEnd(String text, int start) {
        int end = wordEnd(text, start, false);
        while (true) {
            if (at(text, end) == '"' && at(text, end - 1) == '=') {
                end = wordEnd(text, Math.min(closing(text, end + 1, '"', false) + 1, text.length()), false);
            } else if (at(text, end) == ' ' && isIn(at(text, end - 1), ";,") && continuesList(text, end)) {
                end = wordEnd(text, end + 1, false);
            } else {
                return end;
            }
        }
    }

    private static boolean continuesList(String text, int space) {
        return at(text, space - 1) == ';' || startsPair(text, space + 1);
    }

    /** A password may have any punctuation, so a separator ends it only if another name follows. */
    private static int wordEnd(String text, int start, boolean untilNextPair) {
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' '
                    || (c == '"' && (!Chars.isWord(at(text, i + 1)) || at(text, i - 1) == '='))
                    || (c == '<' && at(text, i + 1) == '/')
                    || (c == '\\' && has(text, i, "\\r\\n"))
                    || (untilNextPair && (c == '&' || c == ';' || c == ',') && startsPair(text, i + 1))) {
                return i;
            }
        }
        return text.length();
    }

    private static boolean startsPair(String text, int start) {
        int end = Chars.wordEnd(text, start, ".", start + LONGEST_NAME);
        return end > start && at(text, end) == '=';
    }
}
