package dev.odbg.statement;

import dev.odbg.Statement;
import dev.odbg.console.Warnings;
import dev.odbg.destination.ComponentName;
import dev.odbg.destination.Source;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Thresholds;
import org.jspecify.annotations.Nullable;

/** The notices of one component. They have no gate, since they are on whatever the filter says. */
final class Notices implements StatementCache.Owner {
    private static final Form.Kind[] KINDS = Form.Kind.values();

    private final ComponentName component;
    private final boolean fromLogger;
    private @Nullable StatementCache cache;

    Notices(ComponentName component, boolean fromLogger) {
        this.component = component;
        this.fromLogger = fromLogger;
    }

    Statement get(Form.Kind kind) {
        try {
            StatementCache known = cache;
            if (known == null || !known.isCurrent()) {
                known = new StatementCache(this, Thresholds.policy(), KINDS.length);
                cache = known;
            }
            return Off.unless(known.get(kind.ordinal(), kind.ordinal()));
        } catch (Throwable e) {
            Warnings.swallowed(e);
            return Off.STATEMENT;
        }
    }

    @Override
    public Source source(long key) {
        Form.Kind kind = KINDS[(int) key];
        StandardType type = switch (kind) {
            case MESSAGE -> fromLogger ? StandardType.LOG : StandardType.DEFAULT;
            case WARNING -> StandardType.WARNING;
            default -> StandardType.ERROR;
        };
        return Source.of(component, type, fromLogger ? Form.fromLogger(kind) : Form.of(kind));
    }
}
