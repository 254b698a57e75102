package dev.odbg.tools.sieve;

/** Finds the text that a regular expression spells out. */
public final class PlainText {
    private PlainText() {}

    /** Whether a text matches the expression just if it contains it. Half a surrogate pair matches no whole one. */
    public static boolean isAllOf(String regex) {
        return longestIn(regex).equals(regex)
                && regex.codePoints().allMatch(c -> Character.getType(c) != Character.SURROGATE);
    }

    /** Returns the longest text that every match contains, or "" for alternatives, groups or classes. */
    static String longestIn(String regex) {
        String longest = "";
        StringBuilder run = new StringBuilder();
        for (int at = 0; at < regex.length(); ) {
            char c = regex.charAt(at++);
            boolean plain = "\n.^$*+?".indexOf(c) < 0;
            if (c == '\\') {
                c = regex.charAt(at++);
                plain = c >= ' ' && c <= '~' && !Character.isLetterOrDigit(c);
                if (!plain && "bBdDsSwW".indexOf(c) < 0) {
                    return "";
                }
            } else if ("|([{".indexOf(c) >= 0) {
                return "";
            } else if ("*+?".indexOf(c) >= 0 && !run.isEmpty()) {
                run.setLength(run.offsetByCodePoints(run.length(), -1));
            }
            if (plain) {
                run.append(c);
            } else {
                longest = run.length() > longest.length() ? run.toString() : longest;
                run.setLength(0);
            }
        }
        return run.length() > longest.length() ? run.toString() : longest;
    }
}
