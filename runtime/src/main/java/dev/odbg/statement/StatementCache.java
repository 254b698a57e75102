package dev.odbg.statement;

import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Source;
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
    /** What the statements belong to. */
    interface Owner {
        /** Returns the source that a key of the owner's choosing stands for. */
        Source source(long key);
    }

    private static final int MOST_SCOPE_FILTERS = 64;

    private final Owner owner;
    private final Policy policy;
    private final @Nullable Selected[] statements;

    /** Null unless a scope has ever raised levels. */
    private final @Nullable Map<List<Filter>, StatementCache> inScopes;

    StatementCache(Owner owner, Policy policy, int places) {
        this.owner = owner;
        this.policy = policy;
        this.statements = new Selected[places];
        this.inScopes = places == 0 || policy.inScopes().isEmpty() ? null : new ConcurrentHashMap<>(2);
    }

    boolean isCurrent() {
        return policy == Thresholds.policy();
    }

    /** Returns the calling thread's statement, or null if that failed. One whose place is out of range is not kept. */
    @Nullable
    Selected get(int place, long key) {
        Selected cached = hasPlace(place) && raisedByScope() == null ? statements[place] : null;
        return cached != null ? cached : findSafely(place, key);
    }

    private @Nullable Selected findSafely(int place, long key) {
        try {
            WarmUp.onFreshStack();
            return OutOfLine.find(this, place, key);
        } catch (Throwable e) {
            LostMessages.count(e, null);
            return null;
        }
    }

    Selected find(int place, long key) {
        if (!hasPlace(place)) {
            return Selected.of(OpenScope.policy(), owner.source(key));
        }
        StatementCache cache = forThread();
        Selected statement = cache.statements[place];
        if (statement == null) {
            statement = Selected.of(cache.policy, owner.source(key));
            cache.statements[place] = statement;
        }
        return statement;
    }

    private boolean hasPlace(int place) {
        return place >= 0 && place < statements.length;
    }

    private @Nullable Selection raisedByScope() {
        return inScopes == null ? null : OpenScope.currentlyRaised();
    }

    private StatementCache forThread() {
        Selection raised = raisedByScope();
        if (inScopes == null || raised == null) {
            return this;
        }
        if (inScopes.size() > MOST_SCOPE_FILTERS) {
            inScopes.clear();
        }
        return inScopes.computeIfAbsent(
                raised.filters(), filters -> new StatementCache(owner, policy.raisedBy(raised), statements.length));
    }
}
