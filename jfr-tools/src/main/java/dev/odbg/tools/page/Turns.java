package dev.odbg.tools.page;

import dev.odbg.events.message.Content;
import dev.odbg.events.message.ScopePath;
import dev.odbg.tools.decode.Message;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Orders the failures of one chunk, for a page that has no room for all. Turn 0 has the report's first request and the
 * first error of each statement, turn 1 the second, and so on.
 */
final class Turns {
    static final int NONE = Integer.MAX_VALUE;

    /** A request's further messages wait until all other requests have had their turn. */
    private static final int MESSAGES_IN_A_TURN = 2_000;

    private static final int MOST_STATEMENTS = 1_000;

    private final Map<String, Integer> ranks;
    private final int[] seenOfRequest;
    private final Map<Integer, Integer> seenOfStatement = new HashMap<>();
    private @Nullable String lastScope;
    private @Nullable Integer lastRank;

    /** {@code ranks} numbers the ids of the explained requests from 0. */
    Turns(Map<String, Integer> ranks) {
        this.ranks = ranks;
        this.seenOfRequest = new int[ranks.size()];
    }

    /** Returns {@link #NONE} unless the message is of an explained request. */
    int inRequest(Message message) {
        String scope = message.scope();
        if (scope == null || ranks.isEmpty()) {
            return NONE;
        }
        if (!scope.equals(lastScope)) {
            lastScope = scope;
            lastRank = ranks.get(ScopePath.root(scope));
        }
        if (lastRank == null) {
            return NONE;
        }
        return lastRank + seenOfRequest[lastRank]++ / MESSAGES_IN_A_TURN * ranks.size();
    }

    int ofError(Message message) {
        int statement = message.component().hashCode() * 31
                + (message.body() instanceof Content content ? content.message().hashCode() : 0);
        boolean hasRoom = seenOfStatement.size() < MOST_STATEMENTS || seenOfStatement.containsKey(statement);
        return seenOfStatement.merge(hasRoom ? statement : 0, 1, Integer::sum) - 1;
    }
}
