package dev.odbg.tools.analysis.statement;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Body;
import dev.odbg.events.message.Content;
import dev.odbg.events.message.OwnMessages;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds up what {@code ODBG_RATE} skipped, by statement. */
public final class SkippedMessages {
    /** With {@code ODBG_RENDERED}, a count has only its full text. */
    private static final Pattern RENDERED = Pattern.compile(
            OwnMessages.SKIPPED.replace("{} of {} {} '{}'", "(\\d+) of (.*?) (\\S+:\\d+) '(.*)'"), Pattern.DOTALL);

    private record Statement(String component, String type, int level, String template) {}

    private final Counts<Statement> counts = new Counts<>();

    /** Takes any of odbg's own notes, and returns whether it was a count. */
    public boolean add(Content note) {
        List<String> values =
                note.message().equals(OwnMessages.SKIPPED) ? note.arguments() : parse(note.text(Body.AS_RECORDED));
        if (values.size() == 4
                && values.get(0).matches("\\d{1,18}")
                && values.get(2).matches("(?s).*:\\d{1,10}")) {
            String channel = values.get(2);
            int colon = channel.lastIndexOf(':');
            int level = Filter.parseLevel(channel.substring(colon + 1));
            counts.add(
                    new Statement(values.get(1), channel.substring(0, colon), level, values.get(3)),
                    Long.parseLong(values.get(0)));
            return true;
        }
        return false;
    }

    public void addAll(SkippedMessages chunk) {
        counts.addAll(chunk.counts);
    }

    public Skipped skipped() {
        return new Skipped(
                counts.sum(statement -> true),
                counts.largest()
                        .map(each -> new Skipped.Statement(
                                each.component(), each.type(), each.level(), each.template(), counts.of(each)))
                        .toList());
    }

    private static List<String> parse(String text) {
        Matcher match = RENDERED.matcher(text);
        return match.matches() ? List.of(match.group(1), match.group(2), match.group(3), match.group(4)) : List.of();
    }
}
