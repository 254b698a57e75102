package dev.odbg.mask;

import org.jspecify.annotations.Nullable;

/** The names whose values are credentials. Only the end of a name counts, without its case and separators. */
enum SecretName {
    PASSWORD("password passwords passwd pwd passphrase passcode dbpass userpass storepass keypass secret secrets"
            + " credential credentials apikey accesskey secretkey privatekey accountkey signingkey encryptionkey"
            + " accesstoken refreshtoken authtoken apitoken idtoken amzsignature clientassertion"),
    /** Also what lexers, locks and counters call their values. */
    TOKEN("token jwt sessionid"),
    AUTHORIZATION("authorization"),
    COOKIE("cookie cookies cookieheader");

    private static final SecretName[] ALL = values();

    /** For each last letter, a bit for each letter that can come before it. This rules out most words at once. */
    private static final int[] ENDINGS = new int[32];

    static {
        for (SecretName kind : ALL) {
            for (String word : kind.words) {
                ENDINGS[word.charAt(word.length() - 1) & 31] |= 1 << (word.charAt(word.length() - 2) & 31);
            }
        }
    }

    @SuppressWarnings("ImmutableEnumChecker")
    private final String[] words;

    SecretName(String words) {
        this.words = words.split(" ", -1);
    }

    /** Returns the kind of name that ends just before {@code end}, or null. A digit may follow, as in a form's second field. */
    static @Nullable SecretName endingAt(String text, int end) {
        int last = end > 0 && Chars.isDigit(text.charAt(end - 1)) ? end - 2 : end - 1;
        if (last < 2 || (ENDINGS[text.charAt(last) & 31] & (1 << (text.charAt(last - 1) & 31))) == 0) {
            return null;
        }
        for (SecretName kind : ALL) {
            for (String word : kind.words) {
                if (matches(word, text, last)) {
                    return kind;
                }
            }
        }
        return null;
    }

    private static boolean matches(String word, String text, int last) {
        int at = last;
        for (int i = word.length() - 1; i >= 0; i--, at--) {
            char c = Chars.at(text, at);
            if (at < last && (c == '_' || c == '-' || c == '.' || c == ' ')) {
                c = Chars.at(text, --at);
            }
            if ((c | 0x20) != word.charAt(i)) {
                return false;
            }
        }
        // A "valid token" is no "id token".
        return !word.equals("idtoken") || !Chars.isLetter(Chars.at(text, at));
    }
}
