package dev.odbg.tools.analysis.statement;

import dev.odbg.events.message.BoundedText;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.OwnMessages;
import dev.odbg.events.message.StandardType;
import dev.odbg.tools.decode.Message;
import org.jspecify.annotations.Nullable;

/** A statement in the program, as far as its messages tell. */
public record StatementKey(
        String component,
        String type,
        int level,
        Form.Kind kind,
        int flags,
        boolean byFilter,
        boolean held,
        String template) {
    private static final int LONGEST = 200;

    // Every message is counted by its key, and a record's own methods are slow until they have been optimised.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StatementKey key
                && template.equals(key.template)
                && component.equals(key.component)
                && type.equals(key.type)
                && level == key.level
                && kind == key.kind
                && flags == key.flags
                && byFilter == key.byFilter
                && held == key.held;
    }

    @Override
    public int hashCode() {
        return (template.hashCode() * 31 + component.hashCode()) * 31 + type.hashCode() + level;
    }

    public static StatementKey of(Message message, String template) {
        boolean byFilter = message.form().kind() == Form.Kind.DEBUG
                || (message.form().kind() == Form.Kind.INFO && message.field().asDebug());
        return new StatementKey(
                message.component(),
                message.type(),
                message.level(),
                message.form().kind(),
                message.form().flags(),
                byFilter,
                message.wasHeld(),
                template);
    }

    /** Whether odbg wrote it about other messages: those that it skipped, or that a release lacks. */
    public static boolean isOwnNote(Message message) {
        return isOwnNote(message.component(), message.form().kind());
    }

    /** Whether odbg wrote it about messages that are lost, or a time in which it did not record. */
    public static boolean isOwnWarning(Message message) {
        return message.form().kind() == Form.Kind.WARNING && message.component().equals(OwnMessages.COMPONENT);
    }

    boolean isOwnNote() {
        return isOwnNote(component, kind);
    }

    private static boolean isOwnNote(String component, Form.Kind kind) {
        return kind == Form.Kind.MESSAGE && component.equals(OwnMessages.COMPONENT);
    }

    public boolean isError() {
        return type.equals(StandardType.ERROR.typeName());
    }

    /** Whether it is a {@code message:} or {@code warning:} line that is neither a logging library's nor odbg's own. */
    public static boolean isNotice(Message message) {
        Form form = message.form();
        return (form.kind() == Form.Kind.MESSAGE || form.kind() == Form.Kind.WARNING)
                && !form.isFromLogger()
                && !message.component().equals(OwnMessages.COMPONENT);
    }

    public static String template(Content content, String type) {
        String text = content.message();
        if (content.arguments().size() > (content.thrown() ? 1 : 0) && text.length() <= LONGEST) {
            return text;
        }
        // Long errors often differ only in the status at their end.
        return text.length() > LONGEST && type.equals(StandardType.ERROR.typeName())
                ? BoundedText.abridged(withoutNumbers(BoundedText.head(text, 10 * LONGEST)), LONGEST)
                : withoutNumbers(BoundedText.head(text, LONGEST));
    }

    /** A full text has no template, but it is mostly its numbers that change. Only its first line counts. */
    private static String withoutNumbers(String text) {
        int newline = text.indexOf('\n', 1);
        int end = newline < 0 ? text.length() : newline;
        StringBuilder template = null;
        int copied = 0;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9' && (i == 0 || !Character.isLetterOrDigit(text.charAt(i - 1)))) {
                template = (template == null ? new StringBuilder(end) : template)
                        .append(text, copied, i)
                        .append("{}");
                boolean hex = text.startsWith("0x", i);
                for (copied = hex ? i + 2 : i;
                        copied < end && Character.digit(text.charAt(copied), hex ? 16 : 10) >= 0; ) {
                    copied++;
                }
                i = copied - 1;
            }
        }
        return template == null
                ? text.substring(0, end)
                : template.append(text, Math.min(copied, end), end).toString();
    }
}
