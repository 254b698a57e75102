package dev.odbg.statement;

import dev.odbg.threshold.Policy;
import dev.odbg.threshold.Thresholds;
import org.jspecify.annotations.Nullable;

/** The statements made so far under one policy. Threads may race to fill a place: statements are immutable. */
final class StatementCache {
    static final StatementCache EMPTY = new StatementCache(Thresholds.policy(), 0);

    private final Policy policy;
    private final @Nullable Selected[] statements;

    StatementCache(Policy policy, int size) {
        this.policy = policy;
        this.statements = new Selected[size];
    }

    Policy policy() {
        return policy;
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
