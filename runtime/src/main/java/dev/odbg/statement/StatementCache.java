package dev.odbg.statement;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.scope.OpenScope;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The statements made so far under one policy. Threads may race to fill a place: statements are immutable. */
final class StatementCache {
    static final StatementCache EMPTY = new StatementCache(Thresholds.policy(), 0);

    private static final int MOST_SCOPE_FILTERS = 64;

    private final Policy policy;
    private final @Nullable Selected[] statements;

    /** Null unless a scope has ever raised levels. */
    private final @Nullable Map<List<Filter>, StatementCache> inScopes;

    StatementCache(Policy policy, int size) {
        this.policy = policy;
        this.statements = new Selected[size];
        this.inScopes = size == 0 || policy.inScopes().isEmpty() ? null : new ConcurrentHashMap<>(2);
    }

    Policy policy() {
        return policy;
    }

    /** Returns the cache for the calling thread, which is another if its scope raises levels. */
    StatementCache forThread() {
        Map<List<Filter>, StatementCache> known = inScopes;
        Selection raised = known == null ? null : OpenScope.currentlyRaised();
        if (known == null || raised == null) {
            return this;
        }
        return OutOfLine.get(
                () -> {
                    if (known.size() > MOST_SCOPE_FILTERS) {
                        known.clear();
                    }
                    return known.computeIfAbsent(
                            raised.filters(),
                            filters -> new StatementCache(policy.raisedBy(raised), statements.length));
                },
                this);
    }

    @Nullable
    Selected get(int index) {
        return index >= 0 && index < statements.length ? statements[index] : null;
    }

    /** Keeps the statement if there is a place for it, and returns it. */
    Selected put(int index, Selected statement) {
        if (index >= 0 && index < statements.length) {
            statements[index] = statement;
        }
        return statement;
    }
}
