package dev.odbg.tools.select;

import dev.odbg.tools.decode.Message;
import dev.odbg.tools.decode.ThreadNames;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Matches {@code --thread} against a message's thread: its name at the time, or its id. */
final class ThreadFilter {
    private record Match(String name, boolean matches) {}

    private final Predicate<String> pattern;
    private final ThreadNames names;
    private final Map<Long, Match> latestByThread = new HashMap<>();

    ThreadFilter(Pattern pattern, ThreadNames names) {
        this.pattern = pattern.asMatchPredicate();
        this.names = names;
    }

    boolean matches(Message message) {
        return matches(message.threadId(), names.of(message));
    }

    boolean matches(long id, String name) {
        Match match = latestByThread.get(id);
        if (match == null || !match.name().equals(name)) {
            match = new Match(name, pattern.test(name) || pattern.test("" + id) || pattern.test("#" + id));
            latestByThread.put(id, match);
        }
        return match.matches();
    }
}
