package dev.odbg.tools.analysis.error;

import dev.odbg.tools.analysis.statement.StatementKey;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the repeats of an error share. The last three are empty for an error without an exception.
 *
 * @param exception its class
 * @param rootCause its class and message, less the words that have digits
 */
public record ErrorKey(StatementKey statement, String exception, String rootCause, String site) {
    private static final Pattern WORD = Pattern.compile("[\\w-]++");

    static ErrorKey of(StatementKey statement, @Nullable Thrown thrown) {
        return thrown == null
                ? new ErrorKey(statement, "", "", "")
                : new ErrorKey(
                        statement, Thrown.classOf(thrown.exception()), withoutIds(thrown.rootCause()), thrown.site());
    }

    /** Returns the same for errors that differ only in what their messages say, such as the name of a user. */
    public Object family() {
        return rootCause.isEmpty() ? statement : List.of(Thrown.classOf(rootCause), site);
    }

    public boolean hasException() {
        return !exception.isEmpty();
    }

    private static String withoutIds(String line) {
        String type = Thrown.classOf(line);
        return type
                + WORD.matcher(line.substring(type.length()))
                        .replaceAll(word -> word.group().chars().anyMatch(Character::isDigit) ? "{}" : "$0");
    }
}
