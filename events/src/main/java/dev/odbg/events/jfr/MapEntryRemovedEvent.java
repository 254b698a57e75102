package dev.odbg.events.jfr;

import dev.odbg.events.settings.EventNames;
import dev.odbg.events.text.OffloadAction;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.MemoryAddress;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.MAP_ENTRY_REMOVED)
@Label("Map Entry Removed")
@Description("Host memory lost its counterpart on a device")
@Registered(false)
final class MapEntryRemovedEvent extends OffloadEvent {
    @Label("Host Address")
    @Description("Where the data begins on the host")
    @MemoryAddress
    long hostAddress;

    @Label("Device Address")
    @Description("Where the data begins on the device")
    @MemoryAddress
    long deviceAddress;

    @Label("Size")
    @Description("How much data there is")
    @DataAmount
    long size;

    @Label("Variable")
    @Description("The variable that holds the data")
    String name;

    MapEntryRemovedEvent(OffloadAction.EntryRemoved entry) {
        hostAddress = entry.hostAddress();
        deviceAddress = entry.deviceAddress();
        size = entry.size();
        name = entry.name();
    }
}
