package dev.odbg.argument;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Template;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns a template and its arguments into the content of a message. */
public final class Arguments {
    private static final @Nullable Object[] NONE = {};

    private Arguments() {}

    public static Content content(@Nullable String template, @Nullable Object @Nullable [] arguments) {
        return arguments == null ? content(template, NONE, 0) : content(template, arguments, arguments.length);
    }

    public static Content content(@Nullable String template, @Nullable Object[] arguments, int count) {
        String message = String.valueOf(template);
        if (count == 0) {
            return Content.of(BoundedText.cut(message));
        }
        Throwable thrown = arguments[count - 1] instanceof Throwable last
                        && Template.of(message, count).used() < count
                ? last
                : null;
        String[] texts = new String[count];
        for (int i = 0; i < count; i++) {
            texts[i] = thrown != null && i == count - 1
                    ? ArgumentText.stackTrace(thrown)
                    : ArgumentText.text(arguments[i]);
        }
        return new Content(message, Arrays.asList(texts), thrown != null, null);
    }
}
