package dev.odbg.tools.sieve;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Plain text that every match of a pattern contains, and a search for it in a line that comes in parts. The search's
 * state has bit {@code i} set if the text so far ends with the word's first {@code i + 1} characters. It may find a word
 * that is not there, and never misses one.
 */
public final class Word {
    /** The state from the end of the word on. */
    static final long FOUND = -1;

    private static final int LONGEST = Long.SIZE - 1;
    private static final String IGNORE_CASE = "(?i)";
    private static final int PLAIN_FLAGS =
            Pattern.MULTILINE | Pattern.UNIX_LINES | Pattern.UNICODE_CASE | Pattern.CASE_INSENSITIVE | Pattern.DOTALL;

    /** For each character, the places where the word has it. Characters beyond the table share its entries. */
    private final long[] places = new long[1024];

    private final boolean ignoresCase;
    private final int length;
    private final long last;

    /** The state where a line's text starts. A prefix is empty or ends with a space. */
    private final long afterPrefix;

    /** A part of a line that comes often: its start, which may end a word, and the state that it leaves by itself. */
    record Part(String head, boolean isLonger, long alone) {}

    private Word(String text, boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
        length = text.length();
        last = 1L << (length - 1);
        for (int i = 0; i < length; i++) {
            places[index(text.charAt(i))] |= 1L << i;
        }
        for (char upper = 'A'; ignoresCase && upper <= 'Z'; upper++) {
            places[upper] |= places[index(upper)];
        }
        afterPrefix = places[' '];
    }

    /** Returns null for a pattern with alternatives, groups or classes, or without plain text. */
    public static @Nullable Word requiredBy(Pattern pattern) {
        boolean inline = pattern.pattern().startsWith(IGNORE_CASE);
        boolean ignoresCase = inline || (pattern.flags() & Pattern.CASE_INSENSITIVE) != 0;
        String text = (pattern.flags() & ~PLAIN_FLAGS) != 0
                ? ""
                : PlainText.longestIn(pattern.pattern().substring(inline ? IGNORE_CASE.length() : 0));
        text = text.substring(0, Math.min(text.length(), LONGEST)).strip();
        // The two cases of a supplementary letter differ in one half of the pair, which has no case by itself.
        boolean usable =
                !text.isEmpty() && !(ignoresCase && text.chars().anyMatch(c -> Character.isSurrogate((char) c)));
        return usable ? new Word(text, ignoresCase) : null;
    }

    long afterPrefix() {
        return afterPrefix;
    }

    boolean mayBeIn(String text) {
        return after(0, text) == FOUND;
    }

    /** Whether the word could have this character. */
    boolean mayHave(char c) {
        return places[index(c)] != 0;
    }

    /** Whether the word could be spelled with these characters alone. */
    boolean mayConsistOf(String alphabet) {
        return Long.bitCount(
                        alphabet.chars().mapToLong(c -> places[index((char) c)]).reduce(0, (a, b) -> a | b))
                == length;
    }

    Part part(String text) {
        return new Part(text.substring(0, Math.min(text.length(), length)), text.length() > length, after(0, text));
    }

    long after(long state, Part part) {
        if (state == 0) {
            return part.alone();
        }
        long afterHead = after(state, part.head());
        return afterHead == FOUND || !part.isLonger() ? afterHead : part.alone();
    }

    long after(long state, String text) {
        long now = state;
        for (int i = 0; i < text.length() && now != FOUND; i++) {
            char c = text.charAt(i);
            now = c == '\n' ? afterPrefix : next(now, index(c));
            now = (now & last) == 0 ? now : FOUND;
        }
        return now;
    }

    /** The same for bytes that are all ASCII. */
    long after(long state, byte[] ascii, int start, int end) {
        long now = state;
        long all = state;
        for (int i = start; i < end; i++) {
            now = ascii[i] == '\n' ? afterPrefix : next(now, ascii[i]);
            all |= now;
        }
        return (all & last) == 0 ? now : FOUND;
    }

    private long next(long state, int index) {
        return (state << 1 | 1) & places[index];
    }

    /** Folds case as {@link Pattern} does, for which the Kelvin sign is a k. */
    private int index(char c) {
        return (ignoresCase ? Character.toLowerCase(Character.toUpperCase(c)) : c) & (places.length - 1);
    }
}
