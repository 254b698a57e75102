package dev.odbg.statement;

import dev.odbg.Statement;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.LostMessages;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;
import org.jspecify.annotations.Nullable;

/** The notices of one component. They have no gate, since they are on whatever the filter says. */
final class Notices implements StatementCache.Owner {
    enum Origin {
        PROGRAM,
        LOGGER,
        DROPPED_BY_LOGGER
    }

    private static final Form.Kind[] KINDS = Form.Kind.values();

    /** Read now, since a class cannot be initialised when there is no room for a notice. */
    private static final Statement OFF = Off.STATEMENT;

    private final ComponentName component;
    private final Origin origin;
    private @Nullable StatementCache cache;

    Notices(ComponentName component, Origin origin) {
        this.component = component;
        this.origin = origin;
    }

    @SuppressWarnings("EnumOrdinal")
    Statement get(Form.Kind kind) {
        try {
            StatementCache known = cache;
            if (known == null || !known.isCurrent()) {
                known = new StatementCache(this, Thresholds.policy(), KINDS.length);
                cache = known;
            }
            return Off.unless(known.get(kind.ordinal(), kind.ordinal()));
        } catch (Throwable e) {
            LostMessages.count(e, null);
            return OFF;
        }
    }

    @Override
    public Source source(long key) {
        boolean fromLogger = origin != Origin.PROGRAM;
        Form.Kind kind = KINDS[(int) key];
        StandardType type = kind == Form.Kind.WARNING ? StandardType.WARNING : StandardType.ERROR;
        if (kind == Form.Kind.MESSAGE) {
            type = fromLogger ? StandardType.LOG : StandardType.DEFAULT;
        }
        return new Source(
                component,
                TypeSlot.of(type.typeName()),
                1,
                fromLogger ? Form.fromLogger(kind) : Form.of(kind),
                origin == Origin.DROPPED_BY_LOGGER);
    }
}
