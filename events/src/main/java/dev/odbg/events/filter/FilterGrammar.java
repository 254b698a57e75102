package dev.odbg.events.filter;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the text of a filter. It runs at start-up, so it does without regular expressions and lambdas. */
final class FilterGrammar {
    private FilterGrammar() {}

    static Filter parse(String text, List<String> problems) {
        if (number(text.strip()) == 0) {
            return Filter.OFF;
        }
        List<Filter.Entry> entries = new ArrayList<>();
        StringTokenizer parts = new StringTokenizer(text, ",;");
        while (parts.hasMoreTokens()) {
            String part = parts.nextToken().strip();
            if (!part.isEmpty()) {
                Filter.Entry entry = entry(part, problems);
                if (!entry.name().isEmpty()) {
                    entries.add(entry);
                }
            }
        }
        return new Filter(entries);
    }

    private static Filter.Entry entry(String text, List<String> problems) {
        int bareLevel = number(text);
        if (bareLevel != Filter.NONE) {
            return new Filter.Entry(Filter.ALL, bareLevel, false);
        }
        boolean removes = text.charAt(0) == '-';
        int separator = text.replace('=', ':').indexOf(':');
        String name = text.substring(removes ? 1 : 0, separator < 0 ? text.length() : separator)
                .strip();
        int level = separator < 0
                ? Filter.NONE
                : number(text.substring(separator + 1).strip());
        if (!isName(name)) {
            problems.add(
                    "bad name in the entry '" + text + "': a name is a letter or _, then letters, digits and _.$-");
        } else if (separator >= 0 && level == Filter.NONE) {
            problems.add("bad level in the entry '" + text + "': a level is decimal digits, or -1 for no limit");
        }
        int absentLevel = removes ? 0 : 1;
        return new Filter.Entry(name, level == Filter.NONE ? absentLevel : level, removes);
    }

    static int number(String text) {
        if (text.equals("-1")) {
            return Integer.MAX_VALUE;
        }
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (digit < '0' || digit > '9') {
                return Filter.NONE;
            }
            value = Math.min(value * 10 + (digit - '0'), Integer.MAX_VALUE);
        }
        return text.isEmpty() ? Filter.NONE : (int) value;
    }

    private static boolean isName(String name) {
        for (int i = 0; i < name.length(); ) {
            int c = name.codePointAt(i);
            if (!Character.isLetter(c) && c != '_' && (i == 0 || !continuesName(c))) {
                return false;
            }
            i += Character.charCount(c);
        }
        return !name.isEmpty();
    }

    private static boolean continuesName(int c) {
        // Many scripts write their vowels as marks.
        int type = Character.getType(c);
        return Character.isDigit(c)
                || ".$-".indexOf(c) >= 0
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }
}
