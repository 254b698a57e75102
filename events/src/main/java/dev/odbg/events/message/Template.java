package dev.odbg.events.message;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message with {@code {}} where its arguments go, read by SLF4J's rules. */
public final class Template {
    private static final String ANCHOR = "{}";
    private static final int LONGEST_CACHED = 500;

    /** Recent templates, by hash. Threads may race for a place, as templates are immutable. */
    private static final @Nullable Template[] CACHE = new Template[1024];

    private final String source;
    private final int count;

    /** The text before each argument that has a place, and then the rest. */
    private final String[] pieces;

    private Template(String source, int count) {
        List<String> found = new ArrayList<>();
        StringBuilder piece = new StringBuilder();
        int from = 0;
        for (int anchor = source.indexOf(ANCHOR);
                anchor >= 0 && found.size() < count;
                anchor = source.indexOf(ANCHOR, from)) {
            boolean afterBackslash = anchor > 0 && source.charAt(anchor - 1) == '\\';
            piece.append(source, from, afterBackslash ? anchor - 1 : anchor);
            if (afterBackslash && (anchor < 2 || source.charAt(anchor - 2) != '\\')) {
                piece.append(ANCHOR);
            } else {
                found.add(piece.toString());
                piece.setLength(0);
            }
            from = anchor + ANCHOR.length();
        }
        found.add(piece.append(source, from, source.length()).toString());
        this.source = source;
        this.count = count;
        this.pieces = found.toArray(new String[0]);
    }

    /** Reads a template for {@code count} arguments. What follows the last of them stays as it is, escapes included. */
    public static Template of(String source, int count) {
        if (source.length() > LONGEST_CACHED) {
            return new Template(source, count);
        }
        int place = (source.hashCode() + count) & (CACHE.length - 1);
        Template template = CACHE[place];
        if (template == null || template.count != count || !template.source.equals(source)) {
            template = new Template(source, count);
            CACHE[place] = template;
        }
        return template;
    }

    /** Puts the first {@code count} arguments into the template, and cuts a result that passes the limit. */
    public static String render(String source, List<String> arguments, int count) {
        if (count == 0) {
            return source;
        }
        Template template = of(source, count);
        int used = template.used();
        long length = source.length();
        for (int i = 0; i < used; i++) {
            length += arguments.get(i).length();
        }
        if (used <= Content.STORED_ARGUMENTS && length <= BoundedText.LIMIT) {
            return template.fill(
                    used > 0 ? arguments.get(0) : null,
                    used > 1 ? arguments.get(1) : null,
                    used > 2 ? arguments.get(2) : null,
                    used > 3 ? arguments.get(3) : null);
        }
        BoundedText text = new BoundedText(length);
        for (int i = 0; i < used; i++) {
            text.add(template.pieces[i]).add(arguments.get(i));
        }
        return text.add(template.pieces[used]).toString();
    }

    /** Returns how many of the arguments have a place. */
    public int used() {
        return pieces.length - 1;
    }

    /** Returns the text before an argument, or for {@link #used} the rest. */
    public String piece(int index) {
        return pieces[index];
    }

    /** Fills in up to four arguments. The JIT makes each of these concatenations one allocation of the right size. */
    public String fill(@Nullable String a, @Nullable String b, @Nullable String c, @Nullable String d) {
        String[] p = pieces;
        return switch (p.length) {
            case 1 -> p[0];
            case 2 -> join(p[0], a, p[1]);
            case 3 -> join(p[0], a, p[1], b, p[2]);
            case 4 -> join(p[0], a, p[1], b, p[2], c, p[3]);
            default -> join(p[0], a, p[1], b, p[2], c, p[3]).concat(join("", d, p[4]));
        };
    }

    private static String join(String p, @Nullable String a, String q) {
        return p + a + q;
    }

    private static String join(String p, @Nullable String a, String q, @Nullable String b, String r) {
        return p + a + q + b + r;
    }

    private static String join(
            String p, @Nullable String a, String q, @Nullable String b, String r, @Nullable String c, String s) {
        return p + a + q + b + r + c + s;
    }
}
