package dev.odbg.tools.select;

import dev.odbg.tools.sieve.PlainText;
import dev.odbg.tools.terminal.Failure;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Searches for the {@code --grep} pattern, and ends the command if one search takes too many steps. For one thread. */
public final class BoundedSearch {
    /** About a second's work, and a hundred steps for each character of the longest message. */
    private static final long MOST_STEPS = 100_000_000;

    private static final int FLAGS = Pattern.MULTILINE | Pattern.UNIX_LINES | Pattern.UNICODE_CASE;

    /** Flags, and then {@code .*} or {@code .*?} that no further quantifier applies to. */
    private static final Pattern ANY_START =
            Pattern.compile("((?:\\(\\?[idmsuU-]+\\))*+)\\.\\*\\??+(?![+{]|\\\\Q\\\\E)");

    /** What can give a bar or a bracket another meaning, apart from a backslash just before it. */
    private static final Pattern QUOTING = Pattern.compile("\\[|\\\\[Qc]|\\(\\?[a-zA-Z-]*x");

    private final String typed;
    private final @Nullable String word;
    private final Matcher matcher;
    private final CountedText counted = new CountedText();

    BoundedSearch(Pattern pattern) {
        typed = pattern.pattern();
        word = PlainText.isAllOf(typed) ? typed : null;
        matcher = Pattern.compile(withoutAnyStart(typed), FLAGS).matcher("");
    }

    /** Compiles what the user typed. */
    public static Pattern compile(String typed) {
        return Pattern.compile(typed, FLAGS);
    }

    /** Whether the pattern is in the text, of which only a last line end may lie past {@code end}. */
    boolean finds(String text, int end) {
        if (word != null) {
            return text.contains(word);
        }
        counted.text = text;
        counted.steps = 0;
        try {
            return matcher.reset(counted).region(0, end).find();
        } catch (StackOverflowError e) {
            throw refusal("needs too much stack", text, "replace a repeated group such as (a|b)* with [ab]*");
        }
    }

    /** A search tries every start anyway, so {@code .*} before an alternative only squares the work. */
    private static String withoutAnyStart(String pattern) {
        boolean barsAreClear = !QUOTING.matcher(pattern).find();
        Matcher anyStart = ANY_START.matcher(pattern);
        StringBuilder shorter = new StringBuilder();
        for (int start = 0; start < pattern.length(); ) {
            int end = barsAreClear ? endOfAlternative(pattern, start) : pattern.length();
            if (anyStart.region(start, end).lookingAt()) {
                shorter.append(anyStart.group(1));
                start = anyStart.end();
            }
            shorter.append(pattern, start, end);
            start = end;
        }
        return shorter.toString();
    }

    /** Returns the place after the next bar outside all groups, or the end. */
    private static int endOfAlternative(String pattern, int start) {
        int depth = 0;
        for (int at = start; at < pattern.length(); at += pattern.charAt(at) == '\\' ? 2 : 1) {
            char next = pattern.charAt(at);
            depth += next == '(' ? 1 : next == ')' ? -1 : 0;
            if (next == '|' && depth == 0) {
                return at + 1;
            }
        }
        return pattern.length();
    }

    private Failure refusal(String fault, String text, String advice) {
        return new Failure("the --grep pattern '" + typed + "' " + fault + " for a message of " + text.length()
                + " characters; " + advice);
    }

    /** A step is a look at one character. */
    private final class CountedText implements CharSequence {
        private String text = "";
        private long steps;

        @Override
        public char charAt(int index) {
            if (++steps > MOST_STEPS) {
                throw refusal("takes too long", text, "start it with plain text, or bound its repeats as in .{0,200}");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
