package dev.odbg.tools.llvm;

/** What terminals, editors and web pages add to a line: colour codes, invisible characters and no-break spaces. */
public final class Decoration {
    private static final char ESCAPE = 0x1b;
    private static final String INVISIBLE = "\uFEFF\u200B";
    private static final String SPACES = "\u00A0\u2007\u202F";
    private static final char[] ALL = (ESCAPE + INVISIBLE + SPACES).toCharArray();

    private Decoration() {}

    /** Returns the line as its program wrote it. */
    public static String plain(String line) {
        if (!isDecorated(line)) {
            return line;
        }
        StringBuilder plain = new StringBuilder(line.length());
        for (int at = skip(line, 0); at < line.length(); at = skip(line, at + 1)) {
            char c = line.charAt(at);
            plain.append(c > '~' && SPACES.indexOf(c) >= 0 ? ' ' : c);
        }
        return plain.toString();
    }

    /** Returns where the line has had so many of its {@link #plain} characters. */
    static int after(String line, int plainCharacters) {
        int at = 0;
        for (int seen = 0; seen < plainCharacters; seen++) {
            at = skip(line, at) + 1;
        }
        return at;
    }

    private static boolean isDecorated(String line) {
        for (char c : ALL) {
            if (line.indexOf(c) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the place of the next character that shows. */
    private static int skip(String line, int from) {
        int at = from;
        while (at < line.length()) {
            char c = line.charAt(at);
            if (c == ESCAPE && line.startsWith("[", at + 1)) {
                // A control sequence is digits and punctuation, up to a final letter.
                at += 2;
                while (at < line.length() && line.charAt(at) < '@') {
                    at++;
                }
                at++;
            } else if (c > '~' && INVISIBLE.indexOf(c) >= 0) {
                at++;
            } else {
                break;
            }
        }
        return at;
    }
}
