package dev.odbg.argument;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Formattable;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code logf} format as a template, so that it is stored as cheaply as {@code log}, and groups by statement. Each
 * argument is formatted by itself.
 */
public final class FormatTemplate {
    private static final int LONGEST = 500;

    /** Leaves out argument indexes, dates and huge widths. */
    private static final Pattern SPECIFIER =
            Pattern.compile("%(?:[-#+ 0,(]*\\d{0,3}(?:\\.\\d{1,3})?[a-hA-HosSxX]|[%n])");

    /** Recent formats, by hash. Threads may race for a place, as these are immutable. */
    private static final @Nullable FormatTemplate[] CACHE = new FormatTemplate[1024];

    private final String format;
    private final @Nullable String template;
    private final String[] specifiers;

    private FormatTemplate(String format) {
        List<String> found = new ArrayList<>();
        String replaced = SPECIFIER.matcher(format).replaceAll(match -> switch (match.group()) {
            case "%%" -> "%";
            case "%n" -> System.lineSeparator();
            default -> {
                found.add(match.group());
                yield "{}";
            }
        });
        boolean plain = !format.contains("{}")
                && !format.contains("\\")
                && !SPECIFIER.matcher(format).replaceAll("").contains("%");
        this.format = format;
        this.template = plain ? replaced : null;
        this.specifiers = found.toArray(new String[0]);
    }

    /** Returns the content of a {@code logf} call. */
    public static Content content(String format, @Nullable Object @Nullable [] arguments, Texts how) {
        Content templated = asTemplate(format, arguments, how);
        return templated != null ? templated : Content.of(format(format, arguments));
    }

    private static String format(String format, @Nullable Object @Nullable [] arguments) {
        BoundedText text = new BoundedText();
        Formatter formatter = new Formatter(new BoundedWriter(text), Locale.ROOT);
        String failure = Guarded.run("the format", () -> formatter.format(format, arguments));
        // A format that cannot be parsed prints nothing, so it is shown too: it says which statement this was.
        return (failure == null
                        ? text
                        : text.add(text.length() == 0 ? format + " " : "").add(failure))
                .toString();
    }

    /** Returns null, before any of the application's code has run, if only a formatter can read this call. */
    private static @Nullable Content asTemplate(String format, @Nullable Object @Nullable [] arguments, Texts how) {
        if (arguments == null || format.length() > LONGEST) {
            return null;
        }
        int place = format.hashCode() & (CACHE.length - 1);
        FormatTemplate known = CACHE[place];
        if (known == null || !known.format.equals(format)) {
            known = new FormatTemplate(format);
            CACHE[place] = known;
        }
        return known.fill(arguments, how);
    }

    private @Nullable Content fill(@Nullable Object[] arguments, Texts how) {
        if (template == null || arguments.length < specifiers.length) {
            return null;
        }
        String[] texts = new String[specifiers.length];
        for (int i = 0; i < texts.length; i++) {
            if (!isToString(specifiers[i], arguments[i])) {
                String text = ArgumentText.formatted(specifiers[i], arguments[i]);
                if (text == null) {
                    return null;
                }
                texts[i] = text;
            }
        }
        for (int i = 0; i < texts.length; i++) {
            if (texts[i] == null) {
                texts[i] = how.of(arguments[i]);
            }
        }
        return new Content(template, Arrays.asList(texts), false, null);
    }

    private static boolean isToString(String specifier, @Nullable Object value) {
        if (value instanceof Long || value instanceof Integer) {
            return specifier.equals("%d") || specifier.equals("%s");
        }
        return specifier.equals("%s")
                && (value == null
                        || value instanceof String
                        || !(value instanceof Formattable || value.getClass().isArray()));
    }
}
