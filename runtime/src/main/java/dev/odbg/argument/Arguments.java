package dev.odbg.argument;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Template;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns a template and its arguments into the content of a message. */
public final class Arguments {
    private Arguments() {}

    /** Takes the first {@code count} arguments. A last throwable that has no place in the template adds its stack trace. */
    public static Content content(String template, @Nullable Object[] arguments, int count, Texts how) {
        Throwable thrown = count > 0
                        && arguments[count - 1] instanceof Throwable last
                        && Template.of(template, count).used() < count
                ? last
                : null;
        return content(template, arguments, thrown == null ? count : count - 1, thrown, how);
    }

    public static Content content(
            String template, @Nullable Object[] arguments, int count, @Nullable Throwable thrown, Texts how) {
        if (count == 0 && thrown == null) {
            return Content.of(BoundedText.cut(template));
        }
        String[] texts = new String[thrown == null ? count : count + 1];
        for (int i = 0; i < count; i++) {
            texts[i] = how.of(arguments[i]);
        }
        if (thrown != null) {
            texts[count] = how.stackTrace(thrown);
        }
        return new Content(template, Arrays.asList(texts), thrown != null, null);
    }
}
