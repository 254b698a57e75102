package dev.odbg.statement;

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
record Speaker(String name, String prefix, @Nullable String prefixInEvents, Voice voice) {
    static Speaker declare(String name, String prefix, Voice voice) {
        Speaker speaker = new Speaker(name, prefix, Prefixes.declare(name, prefix), voice);
        // A program with nothing on must start quickly instead.
        if (voice != Voice.CLASSIC || !Thresholds.policy().possible().isEmpty()) {
            Rehearsal.once(speaker);
        }
        return speaker;
    }

    /** Returns an info line or a notice. */
    Selected statement(Policy policy, Form form, StandardType type) {
        return statement(policy, TypeSlot.of(type.typeName()), 1, form);
    }

    Selected statement(Policy policy, TypeSlot type, int level, Form form) {
        return new Selected(Route.of(policy, this, type, level, form), null);
    }
}
