package dev.odbg.mask;

import org.jspecify.annotations.Nullable;

/** What a template can make of its arguments, worked out once. For most, each argument can be judged by itself. */
final class TemplateRisk {
    private static final int LONGEST_CACHED = 500;

    /** Stands for an argument. It is a credential after any name or prefix, and none without. */
    private static final String SAMPLE = "aB3dE6gH9jK2mN5pQ8sT";

    /** Pairs of places, by hash. Threads may race for one, as these are immutable. */
    private static final @Nullable TemplateRisk[] CACHE = new TemplateRisk[8192];

    private static final TemplateRisk UNKNOWN = new TemplateRisk("", true, true);

    private final String template;

    /** Whether the template has a credential or a part of one, so that only the whole text can be judged. */
    final boolean needsWholeText;

    /** Whether an argument can name what follows it, as in {@code {}: {}}, or join a name to a value. */
    private final boolean pairs;

    private TemplateRisk(String template, boolean needsWholeText, boolean pairs) {
        this.template = template;
        this.needsWholeText = needsWholeText;
        this.pairs = pairs;
    }

    @SuppressWarnings("ReferenceEquality")
    static TemplateRisk of(String template) {
        if (template.length() > LONGEST_CACHED) {
            return UNKNOWN;
        }
        int place = ((template.hashCode() * 0x9e3779b9) >>> 20) * 2;
        TemplateRisk first = CACHE[place];
        return first != null && first.template == template ? first : find(template, place);
    }

    /** Whether an argument has no credential, and can start none. Null stands for a number, or for no argument. */
    boolean allows(@Nullable String argument) {
        return argument == null || (Secrets.hasNone(argument) && !(pairs && mayName(argument)));
    }

    private static boolean mayName(String argument) {
        int end = argument.length();
        char last = Chars.at(argument, end - 1);
        return Chars.isIn(last, "=: \"'")
                || Chars.isIn(Chars.at(argument, 0), "=:")
                || SecretName.endingAt(argument, last == ']' ? end - 1 : end) != null
                || Secrets.endsScheme(argument, end);
    }

    private static TemplateRisk find(String template, int place) {
        for (int i = place; i < place + 2; i++) {
            TemplateRisk known = CACHE[i];
            if (known != null && known.template.equals(template)) {
                return known;
            }
        }
        // The last sample stands for an argument that has no place, which an event stores all the same.
        boolean whole = template.contains("{}{}")
                || template.contains("@")
                || template.contains("://")
                || Secrets.find(template, Secrets.NO_ARGUMENTS) != null
                || Secrets.find(template.replace("{}", SAMPLE) + " " + SAMPLE, Secrets.NO_ARGUMENTS) != null;
        boolean pairs =
                hasPairs(template) || Secrets.find(template.replace("{}", "=" + SAMPLE), Secrets.NO_ARGUMENTS) != null;
        TemplateRisk risk = new TemplateRisk(template, whole, pairs);
        CACHE[place + 1] = CACHE[place];
        CACHE[place] = risk;
        return risk;
    }

    private static boolean hasPairs(String template) {
        for (int anchor = template.indexOf("{}"); anchor >= 0; anchor = template.indexOf("{}", anchor + 2)) {
            int next = anchor + 2;
            while (Chars.isIn(Chars.at(template, next), " \t\"'\\[]")) {
                next++;
            }
            if (Chars.isIn(Chars.at(template, next), "=:>%{")) {
                return true;
            }
        }
        return false;
    }
}
