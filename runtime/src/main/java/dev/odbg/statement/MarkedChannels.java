package dev.odbg.statement;

import dev.odbg.Statement;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.policy.Ceiling;
import dev.odbg.registry.TypeSlot;
import dev.odbg.scope.OpenScope;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The channels of one logger's markers. Programs also make a marker for each user or request, so not all are kept. */
final class MarkedChannels {
    private static final int MOST_IN_ALL_LOGGERS = 10_000;
    /** Registering an event takes JFR milliseconds. */
    private static final int MOST_WITH_OWN_EVENT = 100;

    private static final AtomicLong NAMES_SEEN = new AtomicLong();
    private static final AtomicInteger KEPT = new AtomicInteger();

    private final ComponentName component;
    private final Map<String, ChannelState> channels = new ConcurrentHashMap<>(2);

    MarkedChannels(ComponentName component) {
        this.component = component;
    }

    Statement at(int level, String marker) {
        if (level > Ceiling.level()) {
            return Off.STATEMENT;
        }
        try {
            ChannelState channel = channels.get(marker);
            return channel != null ? channel.unfolded(level) : atUnknown(level, marker);
        } catch (Throwable e) {
            LostMessages.count(e, null);
            return Off.STATEMENT;
        }
    }

    /** Not in {@code computeIfAbsent}, since making a channel can call JFR, which can log. */
    private Statement atUnknown(int level, String marker) {
        boolean ownEvent = TypeSlot.isKnown(marker) || NAMES_SEEN.incrementAndGet() <= MOST_WITH_OWN_EVENT;
        TypeSlot type = ownEvent ? TypeSlot.of(marker) : TypeSlot.unlisted(marker);
        if (KEPT.get() >= MOST_IN_ALL_LOGGERS) {
            return Off.unless(Selected.of(OpenScope.policy(), new Source(component, type, level, Form.DEBUG)));
        }
        KEPT.incrementAndGet();
        ChannelState channel = ChannelState.following(component, type, false);
        channels.put(marker, channel);
        return channel.unfolded(level);
    }
}
