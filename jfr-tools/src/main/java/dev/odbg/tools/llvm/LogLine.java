package dev.odbg.tools.llvm;

import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.message.Spelling;
import dev.odbg.events.message.StandardType;
import org.jspecify.annotations.Nullable;

/**
 * One line of a log, as a message.
 *
 * @param prefix all that stands before the text, exactly as in the log
 * @param said the rest, exactly as in the log
 * @param body the text without its {@link Decoration}, or the copy, launch or map entry that it tells of
 * @param scope the rank or container that wrote it, if the log says
 */
record LogLine(
        String component,
        StandardType type,
        Form form,
        boolean asDebug,
        String prefix,
        String said,
        Body body,
        @Nullable String scope) {
    /** The component of lines that are not the runtime's. */
    static final String OUTPUT = "output";

    static final String CALL_START = "---> ";
    static final String DETAILS = "     *Error Details* ";

    /** All that a line's {@code form} field depends on. Most lines have the same as many others. */
    record Look(
            String component,
            Form form,
            boolean typed,
            boolean asDebug,
            String prefix,
            @Nullable String unusualText) {
        /** Returns the field, with whatever it takes to print the line again as it was. */
        FormField field() {
            boolean implied = typed || form.kind() == Form.Kind.DEBUG;
            boolean usual =
                    prefix.equals(form.prefix(component, component, asDebug).text());
            return FormField.of(implied ? null : form, asDebug && form.kind() != Form.Kind.DEBUG, null)
                    .spelled(new Spelling(usual ? null : prefix, unusualText));
        }
    }

    Look look() {
        String usual = body instanceof Content content ? content.message() : body.text(Body.AS_RECORDED);
        String unusualText = usual.equals(said) || said.isEmpty() ? null : said;
        return new Look(component, form, body instanceof OffloadAction, asDebug, prefix, unusualText);
    }
}
