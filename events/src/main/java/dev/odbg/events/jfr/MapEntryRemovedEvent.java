package dev.odbg.events.jfr;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.text.OffloadAction;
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
