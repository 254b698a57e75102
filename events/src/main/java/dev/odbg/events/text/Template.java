package dev.odbg.events.text;

import java.util.List;

/** A message with {@code {}} where its arguments go, read by SLF4J's rules. */
public final class Template {
    private static final String ANCHOR = "{}";

    private Template() {}

    /** Puts the first {@code count} arguments into the template. What follows the last of them stays as it is. */
    public static String render(String template, List<String> arguments, int count) {
        if (count == 0) {
            return template;
        }
        BoundedText out = new BoundedText();
        int from = 0;
        for (int used = 0; used < count; ) {
            int anchor = template.indexOf(ANCHOR, from);
            if (anchor < 0) {
                break;
            }
            out.add(template.substring(from, isBackslash(template, anchor - 1) ? anchor - 1 : anchor));
            out.add(isEscaped(template, anchor) ? ANCHOR : arguments.get(used++));
            from = anchor + ANCHOR.length();
        }
        return out.add(template.substring(from)).toString();
    }

    /** Returns how many arguments the template has a place for. */
    public static int places(String template) {
        int places = 0;
        for (int at = template.indexOf(ANCHOR); at >= 0; at = template.indexOf(ANCHOR, at + ANCHOR.length())) {
            if (!isEscaped(template, at)) {
                places++;
            }
        }
        return places;
    }

    private static boolean isEscaped(String template, int anchor) {
        return isBackslash(template, anchor - 1) && !isBackslash(template, anchor - 2);
    }

    private static boolean isBackslash(String template, int index) {
        return index >= 0 && template.charAt(index) == '\\';
    }
}
