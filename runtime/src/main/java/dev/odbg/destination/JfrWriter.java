package dev.odbg.destination;

import dev.odbg.events.message.Form;
import dev.odbg.events.message.FormField;
import dev.odbg.events.message.StandardType;
import dev.odbg.events.schema.ComponentEvent;
import dev.odbg.events.schema.FilterEvent;
import dev.odbg.events.settings.Request;
import dev.odbg.registry.TypeSlot;

/** Commits events to JFR. */
public final class JfrWriter {
    private JfrWriter() {}

    /** Writes a warning of odbg's own into the running recordings, and nowhere else. */
    public static void note(String text) {
        String form = FormField.of(Form.of(Form.Kind.WARNING), false, null).encode();
        TypeSlot.of(StandardType.WARNING.typeName())
                .writer()
                .write(1, "odbg", text, null, null, null, null, form, null);
    }

    /** Says what is being recorded, and by which JVM. */
    public static void filter(Request inForce, String jvm, long firstUseMillis) {
        new FilterEvent(inForce, jvm, firstUseMillis).commit();
    }

    /** Gives a component's debug prefix, unless that is its name. */
    public static void prefix(String component, String prefix) {
        if (!prefix.equals(component)) {
            new ComponentEvent(component, prefix).commit();
        }
    }
}
