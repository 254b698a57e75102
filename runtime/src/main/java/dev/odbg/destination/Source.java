package dev.odbg.destination;

import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.StandardType;
import dev.odbg.registry.TypeSlot;
import org.jspecify.annotations.Nullable;

/** What all the messages of a statement have in common, and what filters decide by. */
public record Source(ComponentName component, TypeSlot type, int level, Form form) {
    /** For an info line or a notice, which always has level 1. */
    public static Source of(ComponentName component, StandardType type, Form form) {
        return new Source(component, TypeSlot.of(type.typeName()), 1, form);
    }

    public Selection.@Nullable Shown shownBy(Selection selection) {
        return selection.show(component.name(), type.name(), level, form);
    }

    public LinePrefix prefix(boolean asDebug) {
        return form.prefix(component.name(), component.prefix(), asDebug);
    }
}
