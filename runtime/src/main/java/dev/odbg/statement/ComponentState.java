package dev.odbg.statement;

import static java.util.Objects.requireNonNull;

import dev.odbg.destination.ComponentName;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Gate;
import dev.odbg.policy.InfoKeys;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What changes in a component: its channels, and the gate and ready-made statements of its info lines. */
final class ComponentState extends Gate implements Thresholds.Follower, StatementCache.Owner {
    private static final int CACHED_DEVICES = 16;

    private final ComponentName component;
    private final Map<String, Channel> channels = new ConcurrentHashMap<>(2);
    private final AtomicBoolean following = new AtomicBoolean();
    private volatile StatementCache infoLines = new StatementCache(this, Thresholds.policy(), 0);
    private final Notices notices;

    /** Most components write no info lines, so the gate stands open and follows nothing until the first one. */
    ComponentState(ComponentName component) {
        super(-1);
        this.component = component;
        this.notices = new Notices(component, Notices.Origin.PROGRAM);
    }

    /** A recording can select info lines by their type's level, and only a registered event signals that. */
    static void prepareInfo() {
        for (StandardType type : InfoMask.FLAG_TYPES) {
            TypeSlot.of(type.typeName());
        }
        TypeSlot.of(StandardType.DEFAULT.typeName());
        Thresholds.markInfoPrepared();
    }

    ComponentName name() {
        return component;
    }

    Channel channel(String type) {
        Channel channel = channels.get(type);
        if (channel == null) {
            ChannelState state = ChannelState.following(component, TypeSlot.of(type), true);
            channels.putIfAbsent(type, new Channel(state, state.site()));
            channel = requireNonNull(channels.get(type));
        }
        return channel;
    }

    @Nullable
    Selected info(int flags, int device) {
        int index = InfoMask.isNamedFlag(flags) && device >= 0 && device < CACHED_DEVICES
                ? device * InfoMask.FLAG_TYPES.size() + Integer.numberOfTrailingZeros(flags)
                : -1;
        return infoLines.get(index, ((long) flags << 32) | Integer.toUnsignedLong(device));
    }

    Notices notices() {
        return notices;
    }

    @Override
    public boolean follow(Policy policy) {
        long keys = policy.possible().isEmpty() ? 0 : InfoKeys.inComponent(policy.possible(), component.name());
        infoLines = new StatementCache(this, policy, keys == 0 ? 0 : CACHED_DEVICES * InfoMask.FLAG_TYPES.size());
        return set(keys);
    }

    @Override
    public Source source(long flagsAndDevice) {
        if (following.compareAndSet(false, true)) {
            Thresholds.add(this);
        }
        int flags = (int) (flagsAndDevice >> 32);
        return Source.of(component, InfoMask.typeOf(flags), Form.info(flags, (int) flagsAndDevice));
    }
}
