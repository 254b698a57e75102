package dev.odbg.mask;

import static dev.odbg.mask.Chars.at;
import static dev.odbg.mask.Chars.has;
import static dev.odbg.mask.Chars.isIn;

import java.util.BitSet;

/** The credentials that are known by their shape, without a name. Each method returns the place that the scan goes on from. */
final class Keys {
    static final int SHORTEST = 16;

    /** In bytes and marks shown. */
    private static final int LONGEST_PREVIEW = 140;

    private static final int LONGEST_PREVIEW_TAIL = 36;

    private static final String[] KEY_PREFIXES = ("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxb- xoxp- xoxa- xoxs-"
                    + " xapp- sk_live_ sk_test_ rk_live_ whsec_ sk- npm_ pypi- hf_ dop_v1_ shpat_ GOCSPX-")
            .split(" ", -1);

    private final String text;
    private final BitSet found;

    Keys(String text, BitSet found) {
        this.text = text;
        this.found = found;
    }

    /** {@code user:password@}. The password may have an {@code @} of its own. */
    int userInfo(int start) {
        int password = -1;
        int host = -1;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c == '"' || has(text, i, "://") || has(text, i, "%3A%2F%2F")) {
                break;
            }
            if (isIn(c, "/?#") && (password < 0 || host >= 0 || isPort(password, i))) {
                break;
            }
            if (password < 0 && (c == ':' || has(text, i, "%3A"))) {
                password = c == ':' ? i + 1 : i + 3;
            } else if (password >= 0 && (c == '@' || has(text, i, "%40"))) {
                host = i;
            }
        }
        return host < 0 ? start : hide(password, host);
    }

    private boolean isPort(int start, int end) {
        int digits = end;
        while (digits > start && end - digits <= 5 && Chars.isDigit(text.charAt(digits - 1))) {
            digits--;
        }
        return digits < end && text.charAt(digits - 1) == ':';
    }

    /** Any Base64 of a JSON object, since a token that was cut short has lost its dots. */
    int jwt(int start) {
        int end = Chars.wordEnd(text, start, ".", text.length());
        boolean inWord = Chars.isLetter(at(text, start - 1)) && at(text, start - 3) != '%';
        return inWord || end - start < SHORTEST ? start : hide(start, end);
    }

    int cloudKey(int i) {
        if (text.startsWith("AKIA", i - 2) || text.startsWith("ASIA", i - 2)) {
            int end = Chars.wordEnd(text, i, "", i + 19);
            boolean id = end == i + 18 && !text.substring(i, end).contains("_") && !Chars.isLetter(at(text, i - 3));
            return id ? hide(i - 2, end) : i;
        }
        return text.startsWith("AIza", i - 1) ? key(i - 1, i + 3) : i;
    }

    int prefixedKey(int end) {
        for (String prefix : KEY_PREFIXES) {
            if (text.startsWith(prefix, end - prefix.length())) {
                return key(end - prefix.length(), end);
            }
        }
        return end;
    }

    /** Keys are random, unlike the names that start as they do, such as {@code npm_config_registry}. */
    private int key(int start, int random) {
        if (Chars.isWord(at(text, start - 1)) && at(text, start - 3) != '%') {
            return start;
        }
        int end = Chars.wordEnd(text, random, "", text.length());
        int run = 0;
        for (int i = random; i < end && run < SHORTEST; i++) {
            run = isIn(text.charAt(i), "_-") ? 0 : run + 1;
        }
        return run >= SHORTEST || (end - random >= SHORTEST && isMixed(random, end)) ? hide(start, end) : end;
    }

    int pem(int begin) {
        int label = begin + "-----BEGIN ".length();
        int body = Chars.wordEnd(text, label, " ", label + Values.LONGEST_NAME);
        int dashes = text.substring(label, body).indexOf("-----");
        if (dashes < 0 || !text.substring(label, label + dashes).contains("PRIVATE KEY")) {
            return label;
        }
        int end = text.indexOf("-----END ", label + dashes + 5);
        return hide(label + dashes + 5, end < 0 ? text.length() : end);
    }

    /** Jetty shows a buffer as {@code [p=0,l=9,c=64,r=9]={ab<<<cd...ef>>>gh}}, cut wherever its credentials may be. */
    boolean isPreview(int equals) {
        if (!text.startsWith("]={", equals - 1)) {
            return false;
        }
        int number = equals - 1;
        while (Chars.isDigit(at(text, number - 1))) {
            number--;
        }
        return text.startsWith(",r=", number - 3);
    }

    /** The bytes can look like the marks between them, so it ends at the last brace that could be its end. */
    int preview(int start) {
        int end = -1;
        int sinceLimit = -1;
        int i = start;
        for (int shown = 0; shown < LONGEST_PREVIEW && i < text.length() && !isPreview(i); shown++) {
            sinceLimit = text.startsWith(">>>", i - 3) ? 0 : sinceLimit < 0 ? -1 : sinceLimit + 1;
            if (text.charAt(i) == '}' && sinceLimit >= 0 && sinceLimit <= LONGEST_PREVIEW_TAIL) {
                end = i;
            }
            i += text.startsWith("\\x", i) ? 4 : text.charAt(i) == '\\' && isIn(at(text, i + 1), "rnt") ? 2 : 1;
        }
        return end < 0 ? start : hide(start, end);
    }

    boolean isMixed(int start, int end) {
        boolean small = false;
        boolean other = false;
        for (int i = start; i < end; i++) {
            small |= Character.isLowerCase(text.charAt(i));
            other |= Character.isUpperCase(text.charAt(i));
        }
        return small && other;
    }

    int hide(int start, int end) {
        found.set(start, Math.max(start, end));
        return end;
    }
}
