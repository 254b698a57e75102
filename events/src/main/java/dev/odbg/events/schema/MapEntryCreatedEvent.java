package dev.odbg.events.schema;

import dev.odbg.events.message.OffloadAction;
import dev.odbg.events.settings.EventNames;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.MemoryAddress;
import jdk.jfr.Name;
import jdk.jfr.Registered;

@Name(EventNames.MAP_ENTRY_CREATED)
@Label("Map Entry Created")
@Description("Host memory got a counterpart on a device")
@Registered(false)
final class MapEntryCreatedEvent extends RangeEvent {
    @Label("Host Base")
    @Description("Where the whole variable begins on the host")
    @MemoryAddress
    long hostBase;

    @Label("Device Allocation")
    @Description("Where the allocation begins on the device, padding included")
    @MemoryAddress
    long deviceAllocation;

    @Label("Dynamic References")
    @Description("The dynamic reference count; the largest long is infinite")
    long dynamicReferences;

    @Label("Hold References")
    @Description("The hold reference count; the largest long is infinite")
    long holdReferences;

    MapEntryCreatedEvent(OffloadAction.EntryCreated entry) {
        super(entry);
        hostBase = entry.hostBase();
        deviceAllocation = entry.deviceAllocation();
        dynamicReferences = entry.dynamicReferences();
        holdReferences = entry.holdReferences();
    }
}
