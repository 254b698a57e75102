package dev.odbg.mask;

/** Tests on characters. A place outside the text reads as NUL, so that looking ahead or back needs no bounds. */
final class Chars {
    private Chars() {}

    static char at(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : 0;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(char c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    /** Whether it can be part of a name, or of Base64 for URLs. */
    static boolean isWord(char c) {
        return isLetter(c) || isDigit(c) || c == '_' || c == '-';
    }

    static boolean isIn(char c, String set) {
        return set.indexOf(c) >= 0;
    }

    static boolean has(String text, int index, String wordInAnyCase) {
        return text.regionMatches(true, index, wordInAnyCase, 0, wordInAnyCase.length());
    }

    /** Returns the end of the word characters and {@code others} from {@code from} on, but at most {@code limit}. */
    static int wordEnd(String text, int from, String others, int limit) {
        int end = from;
        while (end < limit && (isWord(at(text, end)) || isIn(at(text, end), others))) {
            end++;
        }
        return end;
    }

    static boolean hasLetterOrDigit(String text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }
}
