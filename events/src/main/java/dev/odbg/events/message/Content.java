package dev.odbg.events.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The body of a text message.
 *
 * @param message the template if there are arguments, else the full text
 * @param thrown whether the last argument is a stack trace, which follows the text on lines of its own
 * @param gates the parts of a stream with level gates, which then give the text
 */
public record Content(
        String message,
        List<String> arguments,
        boolean thrown,
        @Nullable GatedText gates) implements Body {
    /** How many arguments an event has fields for. */
    public static final int STORED_ARGUMENTS = 4;

    public static Content of(String text) {
        return new Content(text, List.of(), false, null);
    }

    @Override
    public String text(int realLevel) {
        if (gates != null) {
            return realLevel == AS_RECORDED ? message : gates.resolve(realLevel);
        }
        if (!thrown) {
            return Template.render(message, arguments, arguments.size());
        }
        int last = arguments.size() - 1;
        String text = Template.render(message, arguments, last);
        String separator = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
        return BoundedText.cut(text + separator + arguments.get(last));
    }

    @Override
    public <A, X extends Exception> void accept(Visitor<A, X> visitor, A argument) throws X {
        visitor.content(this, argument);
    }

    public @Nullable String argument(int index) {
        return index < arguments.size() ? arguments.get(index) : null;
    }

    /** Returns this content as an event stores it: with the full text if that is asked for or the parts do not fit. */
    public Content stored(int realLevel, boolean rendered) {
        boolean fits = arguments.size() <= STORED_ARGUMENTS && length() <= BoundedText.LIMIT;
        return arguments.isEmpty() || (fits && !rendered) ? this : of(text(realLevel));
    }

    /** Returns the characters in the message and its arguments. */
    public long length() {
        long length = message.length();
        for (String argument : arguments) {
            length += argument.length();
        }
        return length;
    }
}
