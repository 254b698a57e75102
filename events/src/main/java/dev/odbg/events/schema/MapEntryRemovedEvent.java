package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.MAP_ENTRY_REMOVED)
@Label("Map Entry Removed")
@Description("Host memory lost its counterpart on a device")
@Registered(false)
final class MapEntryRemovedEvent extends RangeEvent {
    MapEntryRemovedEvent(OffloadAction.EntryRemoved entry) {
        super(entry);
    }
}
