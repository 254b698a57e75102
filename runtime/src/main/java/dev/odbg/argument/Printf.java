package dev.odbg.argument;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import java.util.Formatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Formats the text of {@code logf}. */
public final class Printf {
    private Printf() {}

    public static Content content(String format, @Nullable Object @Nullable [] arguments) {
        Content templated = FormatTemplate.content(format, arguments);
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
}
