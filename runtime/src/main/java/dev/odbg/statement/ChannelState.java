package dev.odbg.statement;

import dev.odbg.Statement;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.Source;
import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.Form;
import dev.odbg.policy.Ceiling;
import dev.odbg.policy.Gate;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;

/** What changes in a channel: its threshold, and a ready-made statement for each level that is on. */
final class ChannelState extends Gate implements Thresholds.Follower, StatementCache.Owner {
    private static final int HIGHEST_CACHED_LEVEL = 31;

    private final ComponentName component;
    private final TypeSlot type;
    private volatile StatementCache levels = new StatementCache(this, Thresholds.policy(), 0);

    private ChannelState(ComponentName component, TypeSlot type, boolean folds) {
        super(Filter.NONE, folds);
        this.component = component;
        this.type = type;
    }

    /** Only a channel that the program can keep in a constant gains from a gate that {@code folds}. */
    static ChannelState following(ComponentName component, TypeSlot type, boolean folds) {
        ChannelState state = new ChannelState(component, type, folds);
        Thresholds.add(state);
        return state;
    }

    /** Decides without the site. */
    boolean isOn(int level) {
        return level <= Ceiling.level() && level <= plain();
    }

    /** Returns the statement of a channel whose gate has no site. */
    Statement unfolded(int level) {
        return isOn(level) ? statement(level) : Off.STATEMENT;
    }

    Statement statement(int level) {
        return Off.unless(levels.get(level, level));
    }

    @Override
    public boolean follow(Policy policy) {
        int threshold = policy.possible().threshold(component.name(), type.name());
        levels = new StatementCache(this, policy, Math.min(threshold, HIGHEST_CACHED_LEVEL) + 1);
        return set(threshold);
    }

    @Override
    public Source source(long level) {
        return new Source(component, type, (int) level, Form.DEBUG);
    }

    @Override
    public String toString() {
        return component.name() + "/" + type.name();
    }
}
