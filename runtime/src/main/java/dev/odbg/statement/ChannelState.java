package dev.odbg.statement;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.text.Form;
import dev.odbg.recording.TypeSlot;
import dev.odbg.threshold.Gate;
import dev.odbg.threshold.Policy;
import dev.odbg.threshold.Thresholds;

/** What changes in a channel: its threshold, and a ready-made statement for each level that is on. */
final class ChannelState extends Gate implements Thresholds.Follower {
    private static final int HIGHEST_CACHED_LEVEL = 31;

    private final Speaker speaker;
    private final TypeSlot type;
    private volatile StatementCache levels = StatementCache.EMPTY;

    ChannelState(Speaker speaker, TypeSlot type) {
        super(Filter.NONE);
        this.speaker = speaker;
        this.type = type;
    }

    Selected statement(int level) {
        StatementCache cache = levels.forThread();
        Selected cached = cache.get(level);
        return cached != null ? cached : OutOfLine.get(() -> make(cache, level), Selected.NOWHERE);
    }

    @Override
    public boolean follow(Policy policy) {
        int threshold = policy.possible().threshold(speaker.name(), type.name());
        levels = new StatementCache(policy, Math.min(threshold, HIGHEST_CACHED_LEVEL) + 1);
        return set(threshold);
    }

    private Selected make(StatementCache cache, int level) {
        return cache.put(level, new Selected(Route.of(cache.policy(), speaker, type, level, Form.DEBUG), null));
    }

    @Override
    public String toString() {
        return speaker.name() + "/" + type.name();
    }
}
