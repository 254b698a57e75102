package dev.odbg.statement;

import dev.odbg.destination.ConsoleFormat;
import dev.odbg.destination.Prefixes;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.StandardType;
import dev.odbg.policy.Policy;
import dev.odbg.policy.Thresholds;
import dev.odbg.registry.TypeSlot;
import org.jspecify.annotations.Nullable;

/**
 * A component as its messages name it.
 *
 * @param prefixInEvents the prefix, if each event must carry it because another component has the same name
 */
record ComponentName(String name, String prefix, @Nullable String prefixInEvents, ConsoleFormat format) {
    static ComponentName declare(String name, String prefix, ConsoleFormat format) {
        ComponentName component = new ComponentName(name, prefix, Prefixes.declare(name, prefix), format);
        // A program with nothing on must start quickly instead.
        if (format != ConsoleFormat.CLASSIC || !Thresholds.policy().possible().isEmpty()) {
            WarmUp.once(component);
        }
        return component;
    }

    /** Returns an info line or a notice. */
    Selected statement(Policy policy, Form form, StandardType type) {
        return statement(policy, TypeSlot.of(type.typeName()), 1, form);
    }

    Selected statement(Policy policy, TypeSlot type, int level, Form form) {
        return new Selected(Route.of(policy, this, type, level, form), null);
    }
}
