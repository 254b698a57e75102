package dev.odbg.destination;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.filter.Selection;
import dev.odbg.events.message.Form;
import dev.odbg.events.message.LinePrefix;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.settings.Hold;
import dev.odbg.registry.TypeSlot;
import org.jspecify.annotations.Nullable;

/**
 * What all the messages of a statement have in common, and what filters decide by.
 *
 * @param needsFilter whether this is a logger's notice that its library drops, and so is on only if a filter selects it
 */
public record Source(ComponentName component, TypeSlot type, int level, Form form, boolean needsFilter) {
    public Source(ComponentName component, TypeSlot type, int level, Form form) {
        this(component, type, level, form, false);
    }

    /** For an info line or a notice, which always has level 1. */
    public static Source of(ComponentName component, StandardType type, Form form) {
        return new Source(component, TypeSlot.of(type.typeName()), 1, form);
    }

    public Selection.@Nullable Shown shownBy(Selection selection) {
        boolean unselected =
                needsFilter && selection.realLevel(component.name(), StandardType.LOG.typeName(), 1) == Filter.NONE;
        return unselected ? null : selection.show(component.name(), type.name(), level, form);
    }

    /** Only what a filter selects is held, and other notices need none. */
    public Selection.@Nullable Shown heldBy(Hold hold) {
        Selection.Shown shown = shownBy(hold.selection());
        return shown != null && (shown.asDebug() || needsFilter) ? shown : null;
    }

    /** Returns one and the same string for all sources of this component, type and level. */
    public String key() {
        return (component.name() + "\0" + type.name() + "\0" + level).intern();
    }

    public LinePrefix prefix(boolean asDebug) {
        return form.prefix(component.name(), component.prefix(), asDebug);
    }
}
