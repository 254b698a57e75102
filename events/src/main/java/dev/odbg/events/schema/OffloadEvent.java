package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import java.util.List;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Registered;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** The fields that the typed offload events share. */
@Category({"odbg", "Offload"})
@StackTrace(false)
@Registered(false)
public abstract class OffloadEvent extends Event {
    public static final List<Class<? extends Event>> CLASSES = List.of(
            KernelLaunchEvent.class, DataCopyEvent.class, MapEntryCreatedEvent.class, MapEntryRemovedEvent.class);

    @Label("Component")
    @Description("Who wrote the event")
    @Nullable
    String component;

    @Label("Device")
    @Description("The device's number")
    int device;

    @Label("Form")
    @Description("How the line printed, if not as an info line")
    @Nullable
    String form;

    @Label("Scope")
    @Description(Fields.SCOPE)
    @Nullable
    String scope;

    /** Commits the event that stands for an action. */
    public static void write(
            OffloadAction action, String component, int device, @Nullable String form, @Nullable String scope) {
        // One commit for each class: a merged variable would force the event onto the heap.
        if (action instanceof OffloadAction.Copy copy) {
            new DataCopyEvent(copy).from(component, device, form, scope).commit();
        } else if (action instanceof OffloadAction.Launch launch) {
            new KernelLaunchEvent(launch).from(component, device, form, scope).commit();
        } else if (action instanceof OffloadAction.EntryCreated created) {
            new MapEntryCreatedEvent(created)
                    .from(component, device, form, scope)
                    .commit();
        } else if (action instanceof OffloadAction.EntryRemoved removed) {
            new MapEntryRemovedEvent(removed)
                    .from(component, device, form, scope)
                    .commit();
        }
    }

    final Event from(String component, int device, @Nullable String form, @Nullable String scope) {
        this.component = component;
        this.device = device;
        this.form = form;
        this.scope = scope;
        return this;
    }
}
